/**
 * Fills in the gradebook or worksheet that a course's own service exported, since
 * each imports marks only in that shape.
 *
 * @module
 */

import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { quoted, visible } from "../harness/visible.ts";
import { UserError } from "../user_error.ts";
import type { Standing } from "./standing.ts";

/** An exported file, and the heading of the column to fill if one was named. */
export interface RosterFile {
  readonly path: string;
  readonly text: string;
  readonly column?: string;
}

const ID = /^(id|identifier)$/i;
const NAME = /^(student|name|full name|first name|last name|surname)$/i;
const LOGIN =
  /^(sis user id|sis login id|id number|username|login|email( address)?)$/i;
/** Moodle's worksheet, Canvas's assignments, and those of Moodle's gradebook. */
const MARKS = /^(grade|mark|score)$|\(\d+\)$|^assignment: /i;

/** A row that is somebody's. */
interface Person {
  readonly row: string[];
  readonly name: string;
  readonly id?: string;
  /** Other things that their submission may be called. */
  readonly keys: readonly string[];
}

export class Roster {
  readonly #rows: string[][];
  readonly #column: number;
  readonly #people: Person[];

  /** Refuses a file that cannot be filled in, so that it is known before marking. */
  constructor(readonly file: RosterFile, title: string) {
    try {
      this.#rows = parse(file.text, {
        relax_column_count: true,
        skip_empty_lines: true,
      });
    } catch (error) {
      throw new UserError(
        `${file.path} is not CSV: ${(error as Error).message}`,
      );
    }
    if (file.text.includes("\ufffd")) {
      throw new UserError(
        `${file.path} is not UTF-8 text. Use the export as it came, not as a spreadsheet saved it.`,
      );
    }
    if (
      [ID, NAME, LOGIN].every((pattern) => this.#columns(pattern).length === 0)
    ) {
      throw new UserError(
        `${file.path} has no column such as Student, ID or Full name. It should be an exported gradebook, with commas between its columns.`,
      );
    }
    this.#column = this.#columnToFill(title);
    this.#people = this.#rows.slice(1).map((row) => this.#personIn(row))
      .filter(({ name, id, keys }) =>
        (id || keys.some(Boolean)) &&
        !/^(points possible|student, test)$/i.test(name)
      );
  }

  /** Gives the filled file, and what the instructor should know before importing it. */
  filled(
    everyone: readonly Standing[],
    outOf: number,
  ): { text: string; notes: string[] } {
    const found = new Map(
      everyone.map((student) => [student, this.#rowsFor(student)]),
    );
    const claims = Map.groupBy(
      found,
      ([, people]) => people.length === 1 ? people[0] : undefined,
    );
    const lists = new Map<string, string[]>();
    const note = (title: string, name: string): void =>
      void lists.set(title, [...lists.get(title) ?? [], visible(name)]);

    // Once some have their marks by hand, a total without them would be unfair.
    const isReviewing = everyone.some(({ byHand }) =>
      byHand.some((given) => given !== undefined)
    );
    const rows = this.#rows.map((row) => [...row]);
    for (const [{ name, status, final, byHand }, people] of found) {
      const [person] = people;
      if (!person) note("Not on the roster", name);
      else if (people.length > 1 || claims.get(person)!.length > 1) {
        note("Left out, since the name fits more than one", name);
      } else if (
        status !== "marked" || isReviewing && byHand.includes(undefined)
      ) {
        note("Left out until they are reviewed", name);
      } else {
        // Moodle drops a grade that is over the maximum.
        const most =
          this.#numberIn(person.row, this.#columns(/^maximum grade$/i)[0]) ??
            Infinity;
        if (final! > most) note(`Cut to the maximum of ${most}`, name);
        const row = rows[this.#rows.indexOf(person.row)];
        while (row.length < this.#column) row.push("");
        row[this.#column] = String(Math.min(final!, most));
      }
    }
    const matched = new Set([...found.values()].flat());
    for (const person of this.#people) {
      if (!matched.has(person)) {
        note("On the roster, with no submission", person.name || person.id!);
      }
    }

    const notes = [...lists].map(([title, names]) =>
      `${title}: ${names.join("; ")}.`
    );
    const replaced =
      this.#rows.filter((row, n) =>
        row[this.#column] && row[this.#column] !== rows[n][this.#column]
      ).length;
    const heading = quoted(rows[0][this.#column]);
    notes.unshift(
      `The marks went into the roster's column ${heading}${
        replaced > 0 ? `, in place of ${replaced} that it held` : ""
      }.`,
    );
    const theirs = this.#possible();
    if (theirs !== undefined && theirs !== outOf) {
      notes.push(
        `The roster's column is out of ${theirs}, and these marks are out of ${outOf}. They were not scaled.`,
      );
    }
    return { text: stringify(rows, { bom: true }), notes };
  }

  #columns(pattern: RegExp): number[] {
    return this.#rows[0]?.flatMap((heading, n) =>
      pattern.test(heading.trim()) ? [n] : []
    ) ?? [];
  }

  #numberIn(row: string[] | undefined, column: number): number | undefined {
    return Number(row?.[column]) || undefined;
  }

  #possible(): number | undefined {
    const canvas = this.#rows.find(([first]) =>
      /^\s*points possible/i.test(first)
    );
    return this.#numberIn(canvas, this.#column) ??
      this.#numberIn(this.#rows[1], this.#columns(/^maximum grade$/i)[0]);
  }

  #columnToFill(title: string): number {
    const { path, column } = this.file;
    const [headings] = this.#rows;
    const likely = this.#columns(MARKS);
    const having = (text: string, among: number[]): number[] =>
      among.filter((n) =>
        headings[n].toLowerCase().includes(text.toLowerCase())
      );
    const choices = column
      ? [
        this.#columns(
          new RegExp(`^${RegExp.escape(column.trim())}( \\(\\d+\\))?$`, "i"),
        ),
        having(column, likely),
      ]
      : [likely, having(title, likely)];
    const chosen = choices.find(({ length }) => length === 1);
    if (chosen) return chosen[0];
    const names =
      (likely.length > 0 ? likely.map((n) => headings[n]) : headings).map(
        quoted,
      ).join(", ");
    throw new UserError(
      `${path} has no one column ${
        column ? `called ${quoted(column)}` : "for these marks"
      }. Choose with --column from ${names}.`,
    );
  }

  #personIn(row: string[]): Person {
    const cells = (pattern: RegExp): string[] =>
      this.#columns(pattern).map((n) => row[n]?.trim() ?? "").filter(Boolean);
    const name = cells(NAME).join(" ");
    const words = name.split(name.includes(",") ? "," : " ");
    const orders = words.map((_, n) =>
      [...words.slice(n), ...words.slice(0, n)].join("")
    );
    const logins = cells(LOGIN).flatMap((
      login,
    ) => [login, login.split("@")[0]]);
    const id = cells(ID)[0]?.replace(/^\p{L}+ (?=\d+$)/u, "");
    return { row, name, id, keys: [...orders, ...logins, id ?? ""].map(keyOf) };
  }

  /** Where both sides have ids, a namesake is somebody else. */
  #rowsFor({ id, name }: Standing): Person[] {
    return this.#people.filter((person) =>
      id && person.id
        ? person.id === id
        : keyOf(name) !== "" && person.keys.includes(keyOf(name))
    );
  }
}

function keyOf(text: string): string {
  return text.normalize("NFD").toLowerCase().replace(/[^\p{L}\d]/gu, "");
}
