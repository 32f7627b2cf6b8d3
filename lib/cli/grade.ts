/**
 * `grade`: marks a folder of submissions.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { naturally } from "../grading/find.ts";
import { mark, type Marked, slimmed, studentsIn } from "../grading/marking.ts";
import { classPage } from "../grading/reports/class_page.ts";
import { feedback } from "../grading/reports/feedback.ts";
import { csvReport, table } from "../grading/reports/gradebook.ts";
import { readSuite } from "../grading/suite.ts";
import { visible } from "../harness/visible.ts";
import { ScratchRoot } from "../programs/scratch_root.ts";
import { print, warn, write } from "../terminal/stdio.ts";
import { defineCommand } from "./command.ts";
import { save } from "./save.ts";
import { interruption } from "./signals.ts";
import {
  findOne,
  numberFrom,
  overridesFrom,
  SUITE_FLAGS,
} from "./suite_flags.ts";

/** How often the gradebook is saved, against a crash or a power cut. */
const SAVE_MILLISECONDS = 2000;

export default defineCommand({
  arguments: "SUITE FOLDER",
  help: () =>
    `Marks each subfolder or file of FOLDER. Writes grades.csv, report.html and a
file of feedback for each student.`,
  flags: {
    out: { value: "FOLDER", help: "Where to write (grades)" },
    jobs: { value: "N", help: "How many to mark at once (one for each core)" },
    ...SUITE_FLAGS,
  },

  async run([path, folder], flags, catalog): Promise<number> {
    const found = await findOne(path, catalog);
    const suite = readSuite(found, await overridesFrom(flags));
    const jobs = flags.jobs
      ? numberFrom("jobs", flags.jobs, 1, 256)
      : navigator.hardwareConcurrency;
    const out = flags.out ?? "grades";
    const isSuite = existsSync(join(found.root, found.chosen[0]));
    const students = studentsIn(folder, isSuite ? [out, found.root] : [out]);

    const interrupted = interruption();
    const hide = [found.root, folder, out];
    const scratch = new ScratchRoot({ sandbox: flags.sandbox, hide });
    if (!flags.sandbox) {
      warn("Submissions run with your own rights. --sandbox confines them.");
    }

    const everyone: Marked[] = [];
    let savedAt = -Infinity;
    const saveMarks = (): void => {
      everyone.sort((a, b) => naturally(a.name, b.name));
      save(join(out, "grades.csv"), csvReport(suite, everyone));
      savedAt = performance.now();
    };

    let stopped = false;
    const queue = students.values();
    const worker = async (): Promise<void> => {
      for (const student of queue) {
        const marked = await mark(suite, student, scratch, flags.entry);
        if (stopped) return;
        const file = join(out, "feedback", `${marked.name.slice(0, 200)}.txt`);
        save(file, feedback(suite, marked));
        everyone.push(slimmed(marked));
        if (performance.now() - savedAt > SAVE_MILLISECONDS) saveMarks();
        showProgress(everyone.length, students.length);
      }
    };
    showProgress(0, students.length);
    const finished = Promise.all(Array.from({ length: jobs }, worker));
    const signal = await Promise.race([finished.then(() => 0), interrupted]);
    stopped = true;
    scratch.close();

    saveMarks();
    save(join(out, "report.html"), classPage(suite, everyone, students.length));
    showProgress();
    print(`${table(suite, everyone)}\n`);
    for (const { name, status, remark } of everyone) {
      if (status === "check by hand") print(`Check ${name} by hand: ${remark}`);
      if (status === "error") warn(`Could not mark ${name}: ${remark}`);
    }
    if (suite.note) print(suite.note);
    if (signal) warn(`Stopped after ${everyone.length} of ${students.length}.`);
    print(`See grades.csv, report.html and feedback/ in ${visible(out)}.`);
    return signal ||
      (everyone.some(({ status }) => status === "error") ? 2 : 0);
  },
});

/** Draws the bar, on a terminal, or with no arguments takes it away. */
function showProgress(done?: number, total: number = 1): void {
  if (!Deno.stderr.isTerminal()) return;
  const bar = "#".repeat(Math.floor(30 * (done ?? 0) / total)).padEnd(30, "-");
  const line = done === undefined ? "" : `[${bar}] ${done} of ${total}`;
  write(`\r${line.padEnd(50)}\r`, Deno.stderr);
}
