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

  constructor(readonly file: RosterFile, title: string) {
    this.#sheet = new Sheet(file, title);
  }

  /** In any language, Moodle adds a length of time to the status of late work. */
  isLate(student: Identity): boolean {
    const { isWorksheet, people } = this.#sheet;
    const owners = isWorksheet ? ownersOf(student, people) : [];
    return typeof owners !== "string" &&
      owners.some(({ status: [, more = ""] }) => /^[^:]*\d[^:]*$/.test(more));
  }

  /** `isWhole` says that nobody who handed work in is missing from `everyone`. */
  filled(
    everyone: readonly Standing[],
    outOf: number,
    isWhole: boolean,
  ): Filled {
    const { people, maximum, isWorksheet } = this.#sheet;
    const owners = everyone.map((student) => ownersOf(student, people));
    const claimed = owners.filter((each) => typeof each !== "string").flat();
    const claims = Map.groupBy(claimed, (person) => person);
    const refusal = claims.size === 0 && isWhole
      ? "matches nobody who handed work in. Is it this class's?"
      : this.#unfitness();

    const lists = new Map<string, Set<string>>();
    const note = (title: string, name: string): unknown =>
      lists.set(title, new Set(lists.get(title)).add(visible(name)));
    const usual = usualState([...claims.keys()]);
    const scale = maximum && outOf ? maximum / outOf : 1;
    // Moodle drops a mark that a bonus has taken past the maximum.
    const most = isWorksheet && maximum || Infinity;
    const marks = new Map<Person, number>();
    for (const [n, student] of everyone.entries()) {
      const own = owners[n];
      if (typeof own === "string") note(own, student.name);
      if (typeof own === "string" || refusal) continue;
      for (const person of own) {
        const name = person.name || student.name;
        const why = claims.get(person)!.length > 1
          ? "Left out, since more than one submission is theirs"
          : whyLeftOut(student, person, usual);
        if (why) {
          note(why, name);
          continue;
        }
        const mark = rounded(student.final! * scale);
        if (mark > most) note(`Cut to the maximum of ${most}`, name);
        if (student.late) note("Late, with nothing taken off", name);
        marks.set(person, Math.min(mark, most));
      }
    }
    for (const person of isWhole && !refusal ? people : []) {
      const name = person.name || person.id || person.aliases[0];
      if (!claims.has(person)) note("On the roster, with no submission", name);
    }

    return {
      text: this.#csvOf(marks),
      notes: [
        ...refusal ? [] : this.#summary([...marks.keys()], outOf),
        ...[...lists].map(([title, all]) =>
          `${title}: ${[...all].join("; ")}.`
        ),
      ],
      refusal: refusal && visible(`${this.file.path} ${refusal}`),
    };
  }

  /** No cell can be a formula. Canvas misreads `LastName` after a byte-order mark. */
  #csvOf(marks: ReadonlyMap<Person, number>): string {
    const { headings, people, needed, column } = this.#sheet;
    const rows = people.filter((person) => marks.has(person)).map((person) =>
      needed.map((n) => n === column ? marks.get(person) : person.row[n] ?? "")
    );
    return stringify([needed.map((n) => headings[n]), ...rows], {
      cast: { string: (value) => ({ value, escape_formulas: value !== "-" }) },
    });
  }

  /** Says why the column can take none of these marks, if it cannot. */
  #unfitness(): string | undefined {
    const { headings, people, column, isScale, isGuess } = this.#sheet;
    if (isScale) {
      return "gives marks as the words of a scale. Have the assignment graded by points, and export it again.";
    }
    if (!isGuess || !this.#marksHeld(people)) return undefined;
    const heading = quoted(headings[column]);
    return `has marks under ${heading}, which may be another assignment. To replace them, give --roster again and name that with --column.`;
  }

  #marksHeld(people: readonly Person[]): number {
    const { column } = this.#sheet;
    return people.filter(({ row }) => /\d/.test(row[column] ?? "")).length;
  }

  #summary(filled: readonly Person[], outOf: number): string[] {
    const { headings, column, maximum, isWorksheet } = this.#sheet;
    const held = this.#marksHeld(filled);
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
