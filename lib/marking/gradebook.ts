/**
 * A class's marks, and every report of them. `grade` and `review` both fill one.
 *
 * @module
 */

import { join } from "node:path";
import { visible } from "../transcript/visible.ts";
import { save } from "../save.ts";
import { naturally } from "./find.ts";
import {
  fileNameOf,
  type GradesFolder,
  type SavedClass,
} from "./grades_folder.ts";
import { type Marked, problemOf } from "./marking.ts";
import { classPage } from "./reports/class_page.ts";
import { feedback } from "./reports/feedback.ts";
import { csvReport, finalOutOf } from "./reports/rows.ts";
import { Roster } from "./roster/roster.ts";
import type { RosterFile } from "./roster/sheet.ts";
import { Rubric } from "./rubric.ts";
import { Rulings } from "./rulings.ts";
import { slimmed, type Standing, standingOf } from "./standing.ts";
import type { Scheme } from "./suite.ts";

export class Gradebook {
  readonly scheme: Scheme;
  readonly rulings: Rulings;
  readonly rubric = new Rubric();
  readonly #roster?: Roster;
  readonly #standings: Standing[] = [];
  readonly #works = new Map<string, string | undefined>();

  /** `expected` is how many there are in the class. */
  constructor(
    readonly folder: GradesFolder,
    {
      title,
      note,
      tasks,
      tests,
      strict,
      slips,
      prices,
      byHand,
      hasRequirements,
    }: Scheme,
    readonly expected: number,
    roster?: RosterFile,
  ) {
    const plain = tests.map(({ file, title, task, marks, hidden }) => ({
      file,
      title,
      task,
      marks,
      hidden,
    }));
    this.scheme = {
      title,
      note,
      tasks,
      tests: plain,
      strict,
      slips,
      prices,
      byHand,
      hasRequirements,
    };
    this.rulings = new Rulings(folder.rulingsFile, this.scheme);
    this.#roster = roster && new Roster(roster, title);
  }

  get hasRoster(): boolean {
    return this.#roster !== undefined;
  }

  get everyone(): Standing[] {
    return this.#standings.sort((a, b) => naturally(a.name, b.name));
  }

  /** Enters one student and writes their feedback. A failure to write spoils only their row. */
  add(given: Marked): void {
    const { scheme, rulings, folder } = this;
    const marked = {
      ...given,
      late: given.late || this.#roster?.isLate(given),
    };
    let standing = standingOf(scheme, marked, rulings);
    try {
      folder.publish(
        `feedback/${fileNameOf(marked.name)}.txt`,
        feedback(scheme, standing),
      );
    } catch (error) {
      standing = standingOf(scheme, {
        ...marked,
        outcomes: undefined,
        problem: problemOf(error),
      }, rulings);
    }
    this.rubric.add(standing);
    this.#standings.push(slimmed(standing));
    this.#works.set(marked.name, marked.work);
  }

  /** Writes the marks as they now stand, against a crash or a power cut. */
  checkpoint(
    reported: SavedClass["reported"] = this.folder.earlier?.reported ?? [],
    roster: RosterFile | undefined = this.folder.earlier?.roster,
  ): void {
    this.folder.publish("grades.csv", csvReport(this.scheme, this.everyone));
    this.#saveClass(reported, roster);
  }

  /** Takes up the folder's new results. They are of no use without this scheme, so it goes with them. */
  adoptNew(): void {
    const { reported = [], roster } = this.folder.earlier ?? {};
    this.#saveClass(reported, roster);
    this.folder.adoptNew();
  }

  #saveClass(reported: SavedClass["reported"], roster?: RosterFile): void {
    const { folder, scheme, everyone, expected } = this;
    const names = everyone.map(({ name }) => name);
    folder.saveClass({
      scheme,
      names,
      expected,
      errors: everyone.filter(({ status }) => status === "error").map((
        { name, remark },
      ) => [name, remark]),
      roster,
      reported,
    });
  }

  /** Writes every report. Gives what the instructor should be told, and why a roster is of no use. */
  finish(): { notes: string[]; refusal?: string } {
    const { folder, scheme, everyone, rulings, rubric: { rows } } = this;
    const isWhole = everyone.length === this.expected;
    const filled = this.#roster?.filled(everyone, finalOutOf(scheme), isWhole);
    if (filled) folder.publish("roster.csv", filled.text);
    const now = everyone.map(({ name, final }) =>
      [name, final ?? null, this.#works.get(name) ?? null] as const
    );
    const absent =
      folder.earlier?.reported.filter(([name]) => !this.#works.has(name)) ?? [];
    const roster = filled?.refusal ? undefined : this.#roster?.file;
    this.checkpoint([...isWhole ? [] : absent, ...now], roster);
    save(
      join(folder.path, "report.html"),
      classPage(
        scheme,
        everyone,
        this.expected,
        rows,
        [filled?.refusal ?? [], filled?.notes ?? []].flat(),
      ),
    );
    const [open, others] = [true, false].map((isOpen) =>
      rows.filter((row) => row.isOpen === isOpen).map(({ fault }) => fault)
    );
    rulings.list(open, others);

    const strangers = rulings.students.filter((decision) =>
      isWhole &&
      !everyone.some((each) => rulings.decisionFor(each) === decision)
    );
    const notes = [
      ...this.#changes(isWhole ? absent.map(([name]) => name) : []),
      ...folder.movedAside,
      ...strangers.map(({ name }) =>
        visible(`${rulings.file} names ${name}, who has no submission.`)
      ),
      ...filled?.notes ?? [],
    ];
    return { notes, refusal: filled?.refusal };
  }

  #changes(gone: readonly string[]): string[] {
    const earlier = new Map(
      this.folder.earlier?.reported.map(([name, ...rest]) => [name, rest]),
    );
    if (earlier.size === 0) return [];
    const lines = this.everyone.flatMap(({ name, final = null, reason }) => {
      const [was, work] = earlier.get(name) ?? [];
      if (was === undefined) return [`New: ${name}, ${final ?? "no mark"}`];
      if (was !== final) {
        return [
          `Changed: ${name}, from ${was ?? "no mark"} to ${final ?? "no mark"}`,
        ];
      }
      return reason && work !== (this.#works.get(name) ?? null)
        ? [`${name} has handed in other work, and keeps the mark that you set.`]
        : [];
    });
    lines.push(
      ...gone.map((name) => `Gone: ${name}, who is not in this download`),
    );
    return lines.length > 0 ? lines : ["No mark changed."];
  }
}
