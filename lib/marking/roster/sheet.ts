/**
 * Reads a gradebook or worksheet, as Canvas or Moodle exports it or as a
 * spreadsheet saves it again, and finds what each column is for.
 *
 * @module
 */

import { parse } from "csv-parse/sync";
import { NO_BREAK_SPACE } from "../../transcript/tolerances.ts";
import { quoted } from "../../transcript/visible.ts";
import { UserError } from "../../user_error.ts";

/** An exported file, and the heading of the column to fill if one was named. */
export interface RosterFile {
  readonly path: string;
  readonly text: string;
  readonly column?: string;
}

/** A row that is somebody's. */
export interface Person {
  readonly row: readonly string[];
  readonly name: string;
  readonly id?: string;
  /** What else they are known by. Where names are hidden, that is "Participant". */
  readonly aliases: readonly string[];
  readonly group: string;
  /** Moodle's, in its parts: the state of the submission, and then any lateness. */
  readonly status: readonly string[];
  /** Set if they are excused, or their mark is locked. */
  readonly isClosed: boolean;
}

const ID = /^(id|identifier)$/i;
const NAME = /^(student|(full |first ?|last ?|sur)?name)$/i;
const LOGIN =
  /^(sis user id|sis login id|id number|username|login|email( address)?)$/i;
/** An assignment in Canvas's gradebook, or in Moodle's. */
const ASSIGNMENT = /\(\d+\)$|^assignment: /i;
const MARKS = new RegExp(`^(grade|mark|score)$|${ASSIGNMENT.source}`, "i");
const MAXIMUM = /^(maximum( grade)?|out of)$/i;
const SECTION = /^section$/i;
const POSSIBLE = /points possible/i;

// Moodle writes in the user's language, and only its words give these away.
const STATUS = /^(status|statut|estado|stato)$/i;
const GROUP = /^(group|team|gruppe|groupe|grupo|gruppo|groep)$/i;
const SCALE = /^(scale|skala|barème|escala|scala|schaal)$/i;
const NO = /^(no|nein|non|não|nee)$/i;

/** Moodle's identifier, such as `Participant 12` or `Teilnehmer/in12`. */
const PARTICIPANT = /^(\D+?)\s*(\d+)$/;
const TIME = /^-$|\d:\d\d/;

export class Sheet {
  readonly headings: readonly string[];
  readonly people: readonly Person[];
  /** The column to fill. */
  readonly column: number;
  /** What that column is out of, if the file says. */
  readonly maximum?: number;
  /** Set for Moodle's grading worksheet. */
  readonly isWorksheet: boolean;
  /** Set if the marks are words of a scale. */
  readonly isScale: boolean;
  /** Set if the column is an assignment's, and nothing says that it is this one's. */
  readonly isGuess: boolean;
  /** The columns that an import needs, in order. */
  readonly needed: readonly number[];
  readonly #rows: readonly string[][];

  constructor(readonly file: RosterFile, title: string) {
    [this.headings, ...this.#rows] = tableIn(file);
    this.isWorksheet = this.#isWorksheet();
    const [scale] = this.#columns(SCALE);
    const maximum = this.#columns(MAXIMUM)[0] ??
      (this.isWorksheet ? scale ?? this.#maximumByLook() : undefined);
    this.isScale = this.isWorksheet && scale !== undefined;
    this.column = this.isWorksheet && maximum && !file.column
      ? maximum - 1
      : this.#columnToFill(title);

    const heading = this.headings[this.column].toLowerCase();
    this.isGuess = !file.column && ASSIGNMENT.test(heading) &&
      !heading.includes(title.toLowerCase());

    const possible = this.#rows.find((row) => POSSIBLE.test(row.join()));
    const isCanvas = /\(\d+\)$/.test(heading) &&
      this.#columns(SECTION).length > 0;
    if (isCanvas && !possible) {
      throw new UserError(
        `${file.path} has lost its row of Points Possible, which says what the marks are out of. Export it again.`,
      );
    }
    const [most, ...others] = possible
      ? [possible[this.column]]
      : new Set(this.#rows.map((row) => row[maximum!]));
    if (others.length > 0) {
      const where = quoted(this.headings[maximum!]);
      throw new UserError(
        `${file.path} has several numbers under ${where}, and a column of marks has one maximum.`,
      );
    }
    this.maximum = numberIn(most);
    this.people = this.#rows.filter((row) => row !== possible)
      .map((row) => this.#personIn(row))
      .filter(({ name, id, aliases }) =>
        (id || name || aliases.length > 0) && !/^student,? test$/i.test(name)
      );
    this.needed = [...new Set([...this.#identifying(), this.column])]
      .sort((a, b) => a - b);
  }

  #columns(heading: RegExp): number[] {
    return this.headings.flatMap((each, n) => heading.test(each) ? [n] : []);
  }

  /** A list of logins such as `s1001` has the same first column, but no more of its shape. */
  #isWorksheet(): boolean {
    const labels = new Set(
      this.#rows.map(([first]) => first.match(PARTICIPANT)?.[1]),
    );
    const [label] = labels;
    if (!label || labels.size > 1) return false;
    return /^(participant|teilnehm)/i.test(label) ||
      this.#columns(MARKS).length === 0 &&
        this.#timesAfter(this.#columns(SCALE)[0] ?? this.#maximumByLook())
            .length > 0;
  }

  /** In any language, the worksheet's maximum is one number all the way down, after the mark. */
  #maximumByLook(): number | undefined {
    return [...this.headings.keys()].findLast((n) =>
      this.#rows.every((row) =>
        numberIn(row[n]) && row[n] === this.#rows[0][n] &&
        /^[\d.,]*$/.test(row[n - 1])
      )
    );
  }

  #timesAfter(column: number = Infinity): number[] {
    return [...this.headings.keys()].filter((n) =>
      n > column && this.#rows.every((row) => TIME.test(row[n] ?? ""))
    );
  }

  #nameColumns(): number[] {
    const named = this.#columns(NAME);
    const isSecond = this.isWorksheet && named.length === 0 &&
      this.column > 1 &&
      ![STATUS, GROUP].some((other) => other.test(this.headings[1]));
    return isSecond ? [1] : named;
  }

  #identifying(): number[] {
    const [section] = this.#columns(SECTION);
    // Canvas wants every column as far as that one, and would import those after.
    if (section > this.#columns(ID)[0] && section < this.column) {
      return [...this.headings.keys()].slice(0, section + 1);
    }
    const own = [
      ...this.#columns(ID),
      ...this.#nameColumns(),
      ...this.#columns(LOGIN),
    ];
    if (!this.isWorksheet) return own;
    // Moodle refuses a worksheet that lacks the time of the last grading.
    const graded = this.#timesAfter(this.column).slice(0, 2).slice(-1);
    const [named] = this.#columns(/^last modified \(grade\)$/i);
    return [0, ...own, ...named ? [named] : graded];
  }

  #columnToFill(title: string): number {
    const { headings, file: { path, column } } = this;
    const likely = this.#columns(MARKS);
    const having = (text: string): number[] =>
      likely.filter((n) =>
        headings[n].toLowerCase().includes(text.toLowerCase())
      );
    const called = (text: string): number[] =>
      this.#columns(RegExp(`^${RegExp.escape(text)}( \\(\\d+\\))?$`, "i"));
    const choices = column
      ? [called(column.trim()), having(column)]
      : [likely, having(title)];
    const chosen = choices.find(({ length }) => length === 1);
    if (chosen) return chosen[0];
    const wanted = column ? `called ${quoted(column)}` : "for these marks";
    const names = likely.length > 0 ? likely.map((n) => headings[n]) : headings;
    const list = names.map(quoted).join(", ");
    throw new UserError(
      `${path} has no one column ${wanted}. Choose with --column from ${list}.`,
    );
  }

  #personIn(row: readonly string[]): Person {
    const cells = (columns: number[]): string[] =>
      columns.map((n) => row[n] ?? "").filter(Boolean);
    const [, label, number] = this.isWorksheet && row[0].match(PARTICIPANT) ||
      [];
    const logins = cells(this.#columns(LOGIN))
      .flatMap((login) => [login, login.split("@")[0]]);
    // After the maximum come perhaps a marking state, and whether it can be changed.
    const isLocked = this.isWorksheet &&
      row.slice(this.column + 1, this.column + 4).some((cell) => NO.test(cell));
    return {
      row,
      name: cells(this.#nameColumns()).join(" "),
      id: number ?? cells(this.#columns(ID))[0]?.replace(/[.,]0+$/, ""),
      aliases: [...logins, ...label ? [label] : []],
      group: cells(this.#columns(GROUP))[0] ?? "",
      status: this.isWorksheet
        ? cells(this.#columns(STATUS))[0]?.split(/ -(?: |$)/) ?? []
        : [],
      isClosed: isLocked || /^(ex|excused|n\/a)$/i.test(row[this.column] ?? ""),
    };
  }
}

/** Gives the rows from the headings down, by whichever separator finds most columns. */
function tableIn({ path, text }: RosterFile): string[][] {
  let trouble = "";
  const tables = [",", ";", "\t"].map((delimiter) => {
    try {
      const rows = parse(text, {
        delimiter,
        record_delimiter: ["\r\n", "\n", "\r"],
        relax_column_count: true,
        relax_quotes: true,
      }).map((row) =>
        row.map((cell) => cell.replace(NO_BREAK_SPACE, " ").trim())
      )
        .filter((row) => row.some(Boolean));
      // A title may have a heading's word in it, but is not as wide as the table.
      const width = Math.max(
        ...rows.slice(0, 20).map((row) => row.filter(Boolean).length),
      );
      const top = rows.findIndex((row, n) =>
        row.filter(Boolean).length > width / 2 && isHeadings(row, rows[n + 1])
      );
      return top === -1 ? [] : rows.slice(top);
    } catch (error) {
      trouble ||= ` ${(error as Error).message}`;
      return [];
    }
  });
  const [best] = tables.sort((a, b) =>
    (b[0]?.length ?? 0) - (a[0]?.length ?? 0)
  );
  if (best.length > 0) return best;
  throw new UserError(
    `${path} has no column such as Student, ID or Full name. It should be an exported gradebook, as CSV.${trouble}`,
  );
}

function isHeadings(
  row: readonly string[],
  next: readonly string[] = [""],
): boolean {
  const { length } = row.filter(Boolean);
  return length > 3 && PARTICIPANT.test(next[0]) && !/\d/.test(row[0]) ||
    length > 1 &&
      row.some((cell) => [ID, NAME, LOGIN].some((each) => each.test(cell)));
}

/** Reads `1,000.00` or `1.000,00`: as for Canvas, the last separator is the point. */
function numberIn(cell: string = ""): number | undefined {
  return Number(cell.replace(/\s|[.,](?=.*[.,])/g, "").replace(",", ".")) ||
    undefined;
}
