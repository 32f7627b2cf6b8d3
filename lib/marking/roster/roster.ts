/**
 * Makes the file that a course's own service imports. Canvas takes every cell
 * that differs from its own, even an empty one, so the file holds only the
 * students who get a mark, and only one column of marks.
 *
 * @module
 */

import { stringify } from "csv-stringify/sync";
import { quoted, visible } from "../../transcript/visible.ts";
import type { Identity } from "../download.ts";
import { rounded } from "../ledger.ts";
import { counted } from "../results.ts";
import type { Standing } from "../standing.ts";
import { type Person, type RosterFile, Sheet } from "./sheet.ts";
import { ownersOf } from "./whose.ts";

/** The file to import, and what the instructor should know first. */
export interface Filled {
  readonly text: string;
  readonly notes: readonly string[];
  /** Why this roster can take no mark at all, if that is so. */
  readonly refusal?: string;
}

const DRAFT =
  /draft|reopened|entwurf|erneut|brouillon|borrador|rascunho|bozza|[ck]oncept|utkast|kladde/i;
const SUBMITTED = /^(submitted|zur bewertung abgegeben)/i;

export class Roster {
  readonly #sheet: Sheet;
  readonly #owners = new Map<string, ReturnType<typeof ownersOf>>();

  /** Refuses a file that cannot be read, so that it is known before marking. */
  constructor(readonly file: RosterFile, title: string) {
    this.#sheet = new Sheet(file, title);
  }

  /** In any language, Moodle adds a length of time to the status of late work. */
  isLate(student: Identity): boolean {
    return this.#peopleOf(student).some(({ status: [, more = ""] }) =>
      /^[^:]*\d[^:]*$/.test(more)
    );
  }

  /** `isWhole` says that nobody who handed work in is missing from `everyone`. */
  filled(
    everyone: readonly Standing[],
    outOf: number,
    isWhole: boolean,
  ): Filled {
    const { people, column, maximum, isWorksheet } = this.#sheet;
    const claims = Map.groupBy(
      everyone.flatMap((student) => this.#peopleOf(student)),
      (person) => person,
    );
    const refusal = claims.size === 0 && isWhole
      ? "matches nobody who handed work in. Is it this class's?"
      : this.#unfitness();

    const lists = new Map<string, string[]>();
    const note = (title: string, name: string): void =>
      void lists.set(title, [...lists.get(title) ?? [], visible(name)]);
    const usual = usualState([...claims.keys()]);
    const marks = new Map<Person, number>();
    for (const student of everyone) {
      const owners = this.#ownersOf(student);
      if (typeof owners === "string") note(owners, student.name);
      for (const person of refusal ? [] : this.#peopleOf(student)) {
        const name = person.name || student.name;
        const why = claims.get(person)!.length > 1
          ? "Left out, since more than one submission is theirs"
          : whyLeftOut(student, person, usual);
        if (why) {
          note(why, name);
          continue;
        }
        const mark = rounded(
          student.final! * (maximum && outOf ? maximum / outOf : 1),
        );
        // Moodle drops a mark that a bonus has taken past the maximum.
        const most = isWorksheet && maximum || Infinity;
        if (mark > most) note(`Cut to the maximum of ${most}`, name);
        if (student.late) note("Late, with nothing taken off", name);
        marks.set(person, Math.min(mark, most));
      }
    }
    for (const person of isWhole && !refusal ? people : []) {
      if (claims.has(person)) continue;
      note(
        "On the roster, with no submission",
        person.name || person.id || person.aliases[0],
      );
    }

    const rows = people.filter((person) => marks.has(person)).map((person) =>
      this.#sheet.needed.map((n) =>
        n === column ? marks.get(person) : person.row[n] ?? ""
      )
    );
    return {
      text: csvOf([
        this.#sheet.needed.map((n) => this.#sheet.headings[n]),
        ...rows,
      ]),
      notes: [
        ...refusal ? [] : this.#summary([...marks.keys()], outOf),
        ...[...lists].map(([title, names]) =>
          `${title}: ${[...new Set(names)].join("; ")}.`
        ),
      ],
      refusal: refusal && visible(`${this.file.path} ${refusal}`),
    };
  }

  /** Says why the column can take none of these marks, if it cannot. */
  #unfitness(): string | undefined {
    const { headings, people, column, isScale, isGuess } = this.#sheet;
    if (isScale) {
      return "gives marks as the words of a scale. Have the assignment graded by points, and export it again.";
    }
    return isGuess && people.some(({ row }) => /\d/.test(row[column] ?? ""))
      ? `has marks under ${
        quoted(headings[column])
      }, which may be another assignment. To replace them, give --roster again and name that with --column.`
      : undefined;
  }

  #summary(filled: readonly Person[], outOf: number): string[] {
    const { headings, column, maximum, isWorksheet } = this.#sheet;
    const held =
      filled.filter(({ row }) => /\d/.test(row[column] ?? "")).length;
    const scale = !maximum
      ? `They are out of ${outOf}, since the roster does not give the column's maximum.`
      : maximum === outOf
      ? `They are out of ${outOf}, as that column is.`
      : `They are scaled from out of ${outOf} to that column's ${maximum}.`;
    return [
      `roster.csv has ${counted(filled.length, "mark")} for the column ${
        quoted(headings[column])
      }${held > 0 ? `, in place of ${held} that it held` : ""}. ${scale}`,
      ...isWorksheet
        ? [
          "Moodle skips anybody who was graded after this worksheet was exported. Before a second import, export it afresh and give it to review --apply --roster.",
        ]
        : [],
    ];
  }

  #ownersOf(student: Identity): ReturnType<typeof ownersOf> {
    if (!this.#owners.has(student.name)) {
      this.#owners.set(student.name, ownersOf(student, this.#sheet.people));
    }
    return this.#owners.get(student.name)!;
  }

  #peopleOf(student: Identity): readonly Person[] {
    const owners = this.#ownersOf(student);
    return typeof owners === "string" ? [] : owners;
  }
}

function whyLeftOut(
  { status, byHand, reason }: Standing,
  { isClosed, status: [state] }: Person,
  usual?: string,
): string | undefined {
  if (isClosed) {
    return "Left alone, since they are excused or the mark is locked";
  }
  if (status !== "marked") return "Left out until they are reviewed";
  if (state !== undefined && state !== usual && !reason) {
    return `Left out until you set a mark, since Moodle says ${quoted(state)}`;
  }
  return byHand.includes(undefined)
    ? "Left out until review has their marks by hand"
    : undefined;
}

/** Gives Moodle's words for work that has been handed in: in a strange language, those that most have. */
function usualState(people: readonly Person[]): string | undefined {
  const states = people.flatMap(({ status }) => status[0] ?? [])
    .filter((state) => !DRAFT.test(state));
  return states.find((state) => SUBMITTED.test(state)) ??
    [...Map.groupBy(states, (state) => state).values()]
      .find(({ length }) => length > states.length / 2)?.[0];
}

/** No cell can be a formula. Canvas misreads `LastName` after a byte-order mark. */
function csvOf(rows: unknown[][]): string {
  return stringify(rows, {
    cast: { string: (value) => ({ value, escape_formulas: value !== "-" }) },
  });
}
