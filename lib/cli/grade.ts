/**
 * `grade`: marks a class, from a folder or a zip.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { studentsIn } from "../marking/download.ts";
import { Gradebook } from "../marking/gradebook.ts";
import { GradesFolder } from "../marking/grades_folder.ts";
import {
  ClassMarker,
  problemOf,
  type StudentResults,
} from "../marking/marker.ts";
import { readSuite } from "../marking/suite.ts";
import { visible } from "../transcript/visible.ts";
import { ScratchRoot } from "../programs/scratch_root.ts";
import { warn } from "../terminal/stdio.ts";
import {
  finishAndTell,
  GO_ON,
  ROSTER_FLAGS,
  rosterFrom,
} from "./class_output.ts";
import { defineCommand } from "./command.ts";
import { sandboxForOthers } from "./sandbox_flags.ts";
import { interruption } from "./signals.ts";
import {
  findOne,
  numberFrom,
  overridesFrom,
  SUITE_FLAGS,
} from "./suite_flags.ts";
import { showProgress } from "./progress.ts";

export default defineCommand({
  arguments: "SUITE FOLDER-OR-ZIP",
  help: () =>
    `Marks a download from Canvas or Moodle, or each subfolder or file of a folder.
Writes grades.csv, report.html and feedback for each student. Run again, it marks
only what is new or has changed, and keeps every ruling.`,
  flags: {
    out: { value: "FOLDER", help: "Where to write (grades)" },
    ...ROSTER_FLAGS,
    jobs: { value: "N", help: "How many to mark at once (one for each core)" },
    afresh: { help: "Run every program again, even if nothing has changed" },
    ...SUITE_FLAGS,
  },

  async run([path, download], flags, catalog): Promise<number> {
    const found = await findOne(path, catalog);
    const suite = readSuite(found, await overridesFrom(flags));
    const jobs = flags.jobs
      ? numberFrom("jobs", flags.jobs, 1, 256)
      : navigator.hardwareConcurrency;
    const folder = new GradesFolder(flags.out ?? "grades");
    folder.claimFor(suite);
    const isSuite = existsSync(join(found.root, found.chosen[0]));
    const ours = [folder.path, flags.roster ?? [], isSuite ? found.root : []]
      .flat();
    const students = await studentsIn(download, ours);
    const book = new Gradebook(folder, suite, rosterFrom(flags, folder));

    const interrupted = interruption();
    const hide = [found.root, download, ...ours];
    const sandbox = sandboxForOthers(flags, download);
    const scratch = new ScratchRoot({ sandbox, hide });
    const marker = new ClassMarker(suite, scratch, flags.entry);
    folder.beginNew();
    // Results wait on the disk, so that memory does not grow with the class.
    const done = new Set<string>();
    const errors: [name: string, remark: string][] = [];
    const keep = (results: StudentResults): void => {
      done.add(results.name);
      try {
        folder.saveNew(results);
      } catch (error) {
        errors.push([results.name, problemOf(error).remark]);
      }
    };
    for (const student of flags.afresh ? [] : students) {
      const { name } = student;
      const kept = await marker.reuse(student, folder.loadNew(name)) ??
        await marker.reuse(student, folder.loadStudent(name));
      if (kept) keep(kept);
    }
    if (done.size > 0) {
      warn(
        `${done.size} of ${students.length} are as they were, and were not run again.`,
      );
    }

    let stopped = false;
    const queue = students.filter(({ name }) => !done.has(name)).values();
    const worker = async (): Promise<void> => {
      for (const student of queue) {
        const results = await marker.mark(student);
        if (stopped) return;
        keep(results);
        showProgress(barOf(done.size, students.length));
      }
    };
    showProgress(barOf(done.size, students.length));
    const finished = Promise.all(Array.from({ length: jobs }, worker));
    const signal = await Promise.race([finished.then(() => 0), interrupted]);
    stopped = true;
    scratch.close();
    showProgress("");

    if (done.size < students.length && folder.wasWhole) {
      warn(
        `Marking is unfinished: it stopped after ${done.size} of ${students.length}, so ${
          visible(folder.path)
        } still holds the last whole results. ${GO_ON}`,
      );
      return signal;
    }
    const names = students.map(({ name }) => name).filter((n) => done.has(n));
    folder.adoptNew(suite, { names, expected: students.length, errors });
    const told = finishAndTell(book);
    const hasErrors = book.everyone.some(({ status }) => status === "error");
    return signal || (hasErrors ? 2 : told);
  },
});

function barOf(done: number, total: number): string {
  const bar = "#".repeat(Math.floor(30 * done / total)).padEnd(30, "-");
  return `[${bar}] ${done} of ${total}`;
}
