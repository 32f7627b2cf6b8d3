/**
 * A class's marks, and every report of them, worked out from what a grades
 * folder has saved. `grade` and `review` both end here.
 *
 * @module
 */

import { join } from "node:path";
import { visible } from "../transcript/visible.ts";
import { save } from "../save.ts";
import { fileNameOf, type GradesFolder } from "./grades_folder.ts";
import { problemOf, type StudentResults } from "./marker.ts";
import { classPage } from "./reports/class_page.ts";
import { feedback } from "./reports/feedback.ts";
import { csvReport } from "./reports/rows.ts";
import { finalOutOf, marksOf } from "./results.ts";
import { Roster } from "./roster/roster.ts";
import type { RosterFile } from "./roster/sheet.ts";
import { Rubric } from "./rubric.ts";
import { Rulings } from "./rulings.ts";
import { type Standing, standingOf } from "./standing.ts";
import type { Scheme } from "./suite.ts";

export class Gradebook {
  readonly rulings: Rulings;
  readonly roster?: Roster;
  everyone: readonly Standing[] = [];
  rubric: Rubric = new Rubric();

  /** Refuses bad rulings or a bad roster, so that it is known before marking. */
  constructor(
    readonly folder: GradesFolder,
    readonly scheme: Scheme,
    roster?: RosterFile,
  ) {
    this.rulings = new Rulings(folder.rulingsFile, scheme);
    this.roster = roster && new Roster(roster, scheme.title);
  }

  /** Works the marks out from the rulings so far, and writes them against a crash. */
  recount(): void {
    const { folder, scheme, rulings } = this;
    rulings.read();
    this.rubric = new Rubric();
    this.everyone = folder.saved!.names.map((name) =>
      this.#enter(folder.loadStudent(name))
    );
    const errors = new Map(folder.saved!.errors);
    for (const { name, status, remark } of this.everyone) {
      if (status === "error") errors.set(name, remark);
    }
    try {
      folder.publish("grades.csv", csvReport(scheme, this.everyone));
    } finally {
      folder.saveClass({ errors: [...errors] });
    }
  }

  /** Writes one student's feedback. A failure to write spoils only their row. */
  #enter(saved: StudentResults): Standing {
    const { scheme, rulings, folder, roster } = this;
    const student = { ...saved, late: saved.late || roster?.isLate(saved) };
    const { name, outcomes } = student;
    const ruling = rulings.rulingFor(student);
    const { prices } = rulings;
    const marks = outcomes &&
      marksOf(scheme, outcomes, ({ id }) => prices.get(id));
    const standing = standingOf(scheme, student, marks, ruling);
    try {
      const text = feedback(scheme, standing, marks);
      folder.publish(`feedback/${fileNameOf(name)}.txt`, text);
    } catch (error) {
      const spoilt = { ...student, problem: problemOf(error) };
      return standingOf(scheme, spoilt, undefined, ruling);
    }
    // A mark that was set by hand follows no price.
    if (marks && !standing.reason) this.rubric.add(name, marks);
    return standing;
  }

  /** Writes every report. Gives what the instructor should be told, and why a roster is of no use. */
  finish(): { notes: string[]; refusal?: string } {
    this.recount();
    const { folder, scheme, everyone, rulings, rubric: { rows } } = this;
    const { expected, reported } = folder.saved!;
    const isWhole = everyone.length === expected;
    const { text, notes = [], refusal } =
      this.roster?.filled(everyone, finalOutOf(scheme), isWhole) ?? {};
    if (text) folder.publish("roster.csv", text);

    const changes = this.#changes(isWhole);
    const names = new Set(everyone.map(({ name }) => name));
    folder.saveClass({
      roster: refusal ? undefined : this.roster?.file,
      reported: [
        ...reported.filter(([name]) => !isWhole && !names.has(name)),
        ...everyone.map(({ name, final = null, work = null }) =>
          [name, final, work] as const
        ),
      ],
    });
    const rosterNotes = refusal ? [refusal, ...notes] : notes;
    save(
      join(folder.path, "report.html"),
      classPage(scheme, everyone, expected, rows, rosterNotes),
    );
    rulings.list(rows);

    const used = new Set(everyone.map((each) => rulings.rulingFor(each)));
    const strangers = rulings.students
      .filter((ruling) => isWhole && !used.has(ruling))
      .map(({ name }) =>
        visible(`${rulings.file} names ${name}, who has no submission.`)
      );
    return {
      notes: [...changes, ...folder.movedAside, ...strangers, ...notes],
      refusal,
    };
  }

  /** Lists how the marks differ from those that were last reported. */
  #changes(isWhole: boolean): string[] {
    const earlier = new Map(
      this.folder.saved!.reported.map(([name, ...rest]) => [name, rest]),
    );
    if (earlier.size === 0) return [];
    const lines: string[] = [];
    for (const { name, final = null, work = null, reason } of this.everyone) {
      const [was, oldWork] = earlier.get(name) ?? [];
      const now = final ?? "no mark";
      earlier.delete(name);
      if (was === undefined) lines.push(`New: ${name}, ${now}`);
      else if (was !== final) {
        lines.push(`Changed: ${name}, from ${was ?? "no mark"} to ${now}`);
      } else if (reason && work !== oldWork) {
        lines.push(
          `${name} has handed in other work, and keeps the mark that you set.`,
        );
      }
    }
    for (const name of isWhole ? earlier.keys() : []) {
      lines.push(`Gone: ${name}, who is not in this download`);
    }
    return lines.length > 0 ? lines : ["No mark changed."];
  }
}
