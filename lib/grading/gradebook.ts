/**
 * A class's marks, and every report of them. `grade` and `review` both fill one.
 *
 * @module
 */

import { join } from "node:path";
import { visible } from "../harness/visible.ts";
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
import { counted } from "./results.ts";
import { Roster, type RosterFile } from "./roster.ts";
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
  add(marked: Marked, { isNew = false } = {}): void {
    const { scheme, rulings, folder } = this;
    let standing = standingOf(scheme, marked, rulings);
    try {
      if (isNew) folder.saveStudent(marked);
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

  /** Writes the marks so far, against a crash or a power cut. */
  checkpoint(
    reported: SavedClass["reported"] = this.folder.earlier?.reported ?? [],
  ): void {
    const { folder, scheme, everyone, expected } = this;
    folder.publish("grades.csv", csvReport(scheme, everyone));
    const names = everyone.map(({ name }) => name);
    folder.saveClass({
      scheme,
      names,
      expected,
      errors: everyone.filter(({ status }) => status === "error").map((
        { name, remark },
      ) => [name, remark]),
      roster: this.#roster?.file,
      reported,
    });
  }

  /** Writes every report, and gives what the instructor should be told. */
  finish(): string[] {
    const { folder, scheme, everyone, rulings, rubric: { rows } } = this;
    const filled = this.#roster?.filled(everyone, finalOutOf(scheme));
    if (filled) folder.publish("roster.csv", filled.text);
    const now = everyone.map(({ name, final }) =>
      [name, final ?? null, this.#works.get(name) ?? null] as const
    );
    const isWhole = everyone.length === this.expected;
    const absent =
      folder.earlier?.reported.filter(([name]) => !this.#works.has(name)) ?? [];
    this.checkpoint([...isWhole ? [] : absent, ...now]);
    save(
      join(folder.path, "report.html"),
      classPage(scheme, everyone, this.expected, rows),
    );
    const [open, others] = [true, false].map((isOpen) =>
      rows.filter((row) => row.isOpen === isOpen).map(({ fault }) => fault)
    );
    rulings.list(open, others);

    const lacking =
      everyone.filter(({ byHand }) => byHand.includes(undefined)).length;
    const strangers = rulings.students.filter((decision) =>
      isWhole &&
      !everyone.some((each) => rulings.decisionFor(each) === decision)
    );
    return [
      ...this.#changes(isWhole ? absent.map(([name]) => name) : []),
      ...folder.movedAside,
      ...strangers.map(({ name }) =>
        visible(`${rulings.file} names ${name}, who has no submission.`)
      ),
      ...filled?.notes ?? [],
      ...filled && lacking > 0
        ? [
          `roster.csv still lacks ${
            scheme.byHand.map(({ name }) => name).join(" or ")
          } marks for ${counted(lacking, "student")}.`,
        ]
        : [],
    ];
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
