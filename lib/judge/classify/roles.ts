/**
 * What a suite, taken whole, shows of the part that each line plays: a prompt, a
 * fixed line, a message that comes only in some cases, or a worked-out value.
 *
 * @module
 */

import { headingIn } from "../../transcript/files.ts";
import type { Line, Stretch, Transcript } from "../../transcript/transcript.ts";
import { isOpen } from "./lines.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** What may follow a line, other than another. */
const [A_READ, THE_END] = ["\0read", "\0end"];

/** All that is seen of one shape of line. */
interface Role {
  readonly texts: Set<string>;
  /** What came just before it, each time. */
  readonly moments: Set<string>;
  /** How often each transcript has it. */
  readonly counts: Map<Transcript, number>;
  asks: boolean;
  isDrawn: boolean;
  /** Set if it ever comes after something was typed or drawn. */
  isReply: boolean;
  /** Set if it is ever a line of a file that the program writes. */
  isFiled: boolean;
}

/** Gives the line that asks for a stretch's input, if one does. */
export function promptOf({ lines, input }: Stretch): Line | undefined {
  const line = lines.findLast(({ text }) => /[^ \t]/.test(text));
  if (!input || !line || line.gap || isOpen(line)) return undefined;
  return line === lines.at(-1) || /[?:>]\s*$/.test(line.text)
    ? line
    : undefined;
}

export class Roles {
  readonly #roles = new Map<string, Role>();
  /** What the suite has after each moment. */
  readonly #next = new Map<string, Set<string>>();
  /** A line in any words goes by its moment. */
  readonly #open = new Map<string, string>();
  /** After a `...` the moment is not known, so a `not` takes that of the last one like it. */
  readonly #forbidden = new Map<string, string>();
  /** The transcripts that go on to the program's end, and their last lines. */
  readonly #lasts = new Map<Transcript, string | undefined>();
  /** How many transcripts leave a file. A line that all of several have is fixed. */
  #filings = 0;

  constructor(
    transcripts: readonly Transcript[],
    readonly vocabulary: Vocabulary,
  ) {
    for (const transcript of transcripts) this.#read(transcript);
  }

  /** Names the part that a line of a transcript plays, whatever its values. */
  nameOf(line: Line, { file }: Pick<Transcript, "file">): string {
    return isOpen(line)
      ? this.#open.get(`${file}:${line.number}`) ?? ""
      : this.vocabulary.shapeOf(line.text);
  }

  has(name: string): boolean {
    return this.#roles.has(name);
  }

  isPrompt(name: string): boolean {
    return this.#roles.get(name)?.asks ?? false;
  }

  /** Says whether the program's logic decides that a line comes at all. */
  isMessage(name: string): boolean {
    const role = this.#roles.get(name);
    return Boolean(role?.isReply) && !role!.asks && role!.moments.size > 0 &&
      role!.moments.values().every((each) => this.#next.get(each)!.size > 1);
  }

  /** Says whether a line shows the program's work, by its values or by coming when it does. */
  isResult(name: string): boolean {
    const role = this.#roles.get(name);
    if (!role) return false;
    if (role.isDrawn) return true;
    if (
      role.isFiled && (this.#filings === 1 || role.counts.size < this.#filings)
    ) return true;
    if (role.asks || !role.isReply) return false;
    return role.texts.size > 1 || name.includes("0") && this.isOneOff(name) ||
      this.isMessage(name) && !this.#isAlways(name);
  }

  /** Says whether any line is a result. Where none is, the words are all the work. */
  get hasResults(): boolean {
    return this.#roles.keys().some((name) => this.isResult(name));
  }

  /** Says whether a line comes before anything is typed or drawn, or asks for typing. */
  isPreamble(name: string): boolean {
    const role = this.#roles.get(name);
    return Boolean(role) && !role!.isDrawn && (role!.asks || !role!.isReply);
  }

  isFiled(name: string): boolean {
    return this.#roles.get(name)?.isFiled ?? false;
  }

  /** Says whether a line has other values in other places. */
  varies(name: string): boolean {
    return (this.#roles.get(name)?.texts.size ?? 0) > 1;
  }

  /** Says whether only one transcript has a line, so that nothing shows it to be fixed. */
  isOneOff(name: string): boolean {
    return this.#roles.get(name)?.counts.size === 1;
  }

  /** Lists the other messages that the suite has for a line's moment. */
  rivalsOf(name: string): string[] {
    if (!this.isMessage(name) || this.#isAlways(name)) return [];
    const { moments } = this.#roles.get(name)!;
    const all = [...moments].flatMap((each) => [...this.#next.get(each)!]);
    return [...new Set(all)].filter((other) =>
      other !== name && !other.startsWith("\0") && !this.isPrompt(other)
    );
  }

  /** A line that closes every whole run, or comes once in each of several, is fixed. */
  #isAlways(name: string): boolean {
    const { counts } = this.#roles.get(name)!;
    const lasts = [...this.#lasts];
    return lasts.length > 0 && lasts.every(([, last]) => last === name) ||
      lasts.length > 1 && lasts.every(([each]) => counts.get(each) === 1);
  }

  #read(transcript: Transcript): void {
    const { stretches, marks, openEnded, chance, file } = transcript;
    const { args, given, driver, clock, leaves } = transcript;
    if (leaves) this.#filings++;
    let isFiled = false;
    const firstDraw =
      chance === "scripted" && !(args ?? given ?? driver ?? clock)
        ? marks[0]?.line ?? Infinity
        : 0;
    const isFixed = stretches.length === 1 && firstDraw === Infinity;
    let moment: string | undefined = "";
    let asked = "";
    const follow = (name: string): void => {
      if (moment === undefined) return;
      this.#next.set(moment, (this.#next.get(moment) ?? new Set()).add(name));
    };

    for (const [index, stretch] of stretches.entries()) {
      const prompt = promptOf(stretch);
      for (const line of stretch.lines) {
        if (headingIn(line.text)) {
          [isFiled, moment] = [true, line.text];
          continue;
        }
        if (line.gap) moment = undefined;
        if (line.gap || line.text.trim() === "" && !isOpen(line)) continue;
        if (isOpen(line)) {
          const at = moment ?? (line.not && this.#forbidden.get(line.text));
          if (line.not && at) this.#forbidden.set(line.text, at);
          this.#open.set(`${file}:${line.number}`, `\0after ${at}`);
        }
        const name = this.nameOf(line, transcript);
        const role = this.#roleOf(name);
        role.texts.add(line.text);
        if (moment !== undefined) role.moments.add(moment);
        role.counts.set(transcript, (role.counts.get(transcript) ?? 0) + 1);
        role.asks ||= line === prompt;
        role.isDrawn ||= line.marks.length > 0 || Boolean(line.between);
        role.isReply ||= index > 0 || line.number >= firstDraw || isFixed ||
          isFiled;
        role.isFiled ||= isFiled;
        follow(name);
        moment = name;
      }
      if (stretch.input) {
        if (prompt) asked = this.nameOf(prompt, transcript);
        else follow(A_READ);
        moment = `${A_READ} ${asked}`;
      }
    }
    if (openEnded) return;
    follow(THE_END);
    this.#lasts.set(transcript, moment);
  }

  #roleOf(name: string): Role {
    if (!this.#roles.has(name)) {
      this.#roles.set(name, {
        texts: new Set(),
        moments: new Set(),
        counts: new Map(),
        asks: false,
        isDrawn: false,
        isReply: false,
        isFiled: false,
      });
    }
    return this.#roles.get(name)!;
  }
}
