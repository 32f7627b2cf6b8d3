/**
 * What a suite, taken whole, shows about its own lines: which parts are fixed
 * wording, and which vary and so are values.
 *
 * @module
 */

import { distance, plainOf } from "../../transcript/spelling.ts";
import {
  anyOf,
  hasLetters,
  shapeOf,
  skeletonOf,
  wordsIn,
} from "../../transcript/tokens.ts";
import { normalise, type Tolerance } from "../../transcript/tolerances.ts";
import {
  ANY_TEXT,
  type Line,
  SOME_NUMBER,
  type Stretch,
  type Transcript,
} from "../../transcript/transcript.ts";

const RULE = /^[^\p{L}\d\s]?([-=_~*#─═━])(?: ?\1){2,}[^\p{L}\d\s]?$/u;

/** Two lines are near if no more than this share of their characters differ. */
const NEAR = 0.3;

/** A bar of a chart comes in many lengths, and a rule in few. */
const MAX_RULE_LENGTHS = 3;

/** How many lines' shapes are kept, since a class prints the same ones again and again. */
const MAX_REMEMBERED = 5000;

/** How many fields of a transcript's files are taken for names, and how long one may be. */
const [MAX_NAMES, MAX_WORDS_IN_NAME] = [300, 3];

/** The ways to write a word: as it is, and in each letter case. */
export const CASES: readonly ((word: string) => string)[] = [
  (word) => word,
  (word) => word.toLowerCase(),
  (word) => word.toUpperCase(),
  (word) =>
    word.toLowerCase().replace(
      /(?<!\p{L})\p{L}/gu,
      (first) => first.toUpperCase(),
    ),
];

/** Gives the words that a text uses, less its numbers. */
export function wordingOf(text: string): Set<string> {
  return new Set(wordsIn(text).filter(hasLetters));
}

export class Vocabulary {
  /** The words that are drawn anywhere in the suite. */
  readonly drawn: readonly string[];

  /** Finds those, and the names that are typed and said back. */
  readonly #values?: RegExp;
  /** How often each shape of line is expected. */
  readonly #counts = new Map<string, number>();
  readonly #bySkeleton: Map<string, string[]>;
  /** For each line, what had been typed every time that it was printed. */
  readonly #echoes = new Map<string, string[]>();
  readonly #shapes = new Map<string, string>();
  readonly #near = new Map<string, (readonly [string, number])[]>();

  constructor(
    transcripts: readonly Transcript[],
    readonly tolerate: readonly Tolerance[],
  ) {
    const lists = new Set(
      transcripts.flatMap(({ marks }) => marks.map(({ words }) => words ?? [])),
    );
    this.drawn = [...new Set([...lists].flat())]
      .map((word) => normalise(word, tolerate)).filter((word) => isNaN(+word));
    for (const transcript of transcripts) this.#findEchoes(transcript);
    const names = [...this.#echoes.values()].flat().filter(({ length }) =>
      length > 1
    );
    const values = new Set([
      ...this.drawn.flatMap((word) => CASES.map((recase) => recase(word))),
      ...names,
    ]);
    this.#values = values.size > 0
      ? new RegExp(anyOf(values), "gu")
      : undefined;

    for (
      const line of transcripts.flatMap(({ stretches }) =>
        stretches.flatMap(fixedLines)
      )
    ) {
      const shape = this.shapeOf(line.text);
      this.#counts.set(shape, (this.#counts.get(shape) ?? 0) + 1);
    }
    this.#bySkeleton = Map.groupBy(this.#counts.keys(), skeletonOf);
  }

  /** Gives a line with each number, drawn word and name made alike. */
  shapeOf(text: string): string {
    if (!this.#shapes.has(text)) {
      if (this.#shapes.size > MAX_REMEMBERED) this.#shapes.clear();
      const plain = normalise(text, this.tolerate);
      const blanked = this.#values ? plain.replace(this.#values, "0") : plain;
      this.#shapes.set(text, unnumbered(blanked));
    }
    return this.#shapes.get(text)!;
  }

  /** Lists the typed text that a line says back, but for words that are also drawn. */
  echoesIn({ text }: Line): string[] {
    return this.#echoes.get(unnumbered(text))
      ?.filter((echo) =>
        !this.drawn.some((word) => word.toLowerCase() === echo.toLowerCase())
      ) ?? [];
  }

  /** Gives the shape of a line other than `own` that a printed one is, or is nearer to. */
  another(printed: string, own?: string): string | undefined {
    const shape = this.shapeOf(printed);
    const ours = own === undefined ? undefined : this.shapeOf(own);
    if (shape !== ours && this.#counts.has(shape)) return shape;
    const apart = ours === undefined
      ? Infinity
      : distance(shape, ours.replaceAll(ANY_TEXT, ""));
    // One word may be all that matters, however near the rest is to another line.
    const [said, due] = [wordingOf(shape), wordingOf(ours ?? "")];
    const keepsItsOwn = (other: Set<string>): boolean =>
      !said.isDisjointFrom(due.difference(other)) &&
      !said.isSupersetOf(other.difference(due));
    return this.#nearTo(shape)
      .find(([other, gap]) => gap < apart && !keepsItsOwn(wordingOf(other)))
      ?.[0];
  }

  /** Lists the characters that tell a line from others with the same words. */
  signsIn({ text }: Line): Set<string> {
    const shape = this.shapeOf(text);
    const count = (line: string, sign: string): number =>
      line.split(sign).length;
    const tight = (line: string): string => line.replace(/[ \t]/g, "");
    return new Set(
      this.#bySkeleton.get(skeletonOf(shape))?.flatMap((other) =>
        other !== shape && tight(other) === tight(shape)
          ? [" "]
          : (shape + other).match(/[^\p{L}\d \t]/gu)
            ?.filter((sign) => count(shape, sign) !== count(other, sign)) ?? []
      ),
    );
  }

  /** Counts the suite's lines that are this one with another word in place of `word`. */
  standInsFor({ text }: Line, word: string): number {
    const shape = this.shapeOf(text);
    const at = shape.lastIndexOf(word);
    const [start, end] = [shape.slice(0, at), shape.slice(at + word.length)];
    return word === "" || at === -1
      ? 0
      : this.#counts.keys().filter((other) =>
        other !== shape && other.startsWith(start) && other.endsWith(end) &&
        /^\p{L}+$/u.test(other.slice(start.length, other.length - end.length))
      ).toArray().length;
  }

  /** Tells a rule of dashes or the like from a row of a picture. */
  isRule(text: string): boolean {
    const sign = text.trim().match(RULE)?.[1];
    if (!sign) return false;
    const lengths = this.#unworded().filter((shape) => shape.includes(sign))
      .map((shape) => shape.trim().length);
    const least = "*#".includes(sign) && lengths.length > 0 ? 10 : 3;
    return new Set(lengths).size <= MAX_RULE_LENGTHS &&
      lengths.every((length) => length >= least);
  }

  #unworded(): string[] {
    return this.#bySkeleton.get("") ?? [];
  }

  #nearTo(shape: string): (readonly [string, number])[] {
    if (!this.#near.has(shape)) {
      const { length } = plainOf(shape);
      const most = (other: string): number =>
        NEAR * Math.max(length, plainOf(other).length);
      this.#near.set(
        shape,
        [...this.#counts.keys()]
          .filter((other) =>
            Math.abs(plainOf(other).length - length) <= most(other)
          )
          .map((other) => [other, distance(shape, other)] as const)
          .filter(([other, gap]) => gap <= most(other))
          .sort(([, a], [, b]) => a - b),
      );
    }
    return this.#near.get(shape)!;
  }

  #findEchoes(transcript: Transcript): void {
    const { stretches, args = [] } = transcript;
    const typed = new Set(
      [...args, ...fieldsShownIn(transcript)].filter(hasLetters),
    );
    for (const stretch of stretches) {
      for (const { text } of fixedLines(stretch)) {
        const before = this.#echoes.get(unnumbered(text));
        if (before?.length === 0) continue;
        const now = echoesOf(typed, normalise(text, this.tolerate));
        this.#echoes.set(
          unnumbered(text),
          before?.filter((each) => now.includes(each)) ?? now,
        );
      }
      const answer = stretch.input?.text?.trim();
      if (answer && hasLetters(answer)) typed.add(answer);
    }
  }
}

/** A name that comes from a given file is a value, just as one that is typed. */
function fieldsShownIn({ given = {}, stretches }: Transcript): string[] {
  const shown = wordingOf(
    stretches.flatMap(fixedLines).map(({ text }) => text).join(" "),
  );
  const fields = Object.values(given).flatMap((text) => {
    const rows = text.split("\n");
    // A row of headings has no figures, where the others do.
    if (!/\d/.test(rows[0]) && /\d/.test(text) && /[,;\t]/.test(rows[0])) {
      rows.shift();
    }
    return rows.flatMap((row) => row.split(/[,;:|=\t\d]/)).map((field) =>
      field.trim()
    );
  });
  return [...new Set(fields)]
    .filter((field) =>
      field.split(" ").length <= MAX_WORDS_IN_NAME &&
      wordingOf(field).isSubsetOf(shown)
    )
    .slice(0, MAX_NAMES);
}

function fixedLines({ lines }: Stretch): Line[] {
  return lines.filter(({ gap, not, text }) =>
    !gap && !not && text.trim() !== ""
  );
}

/** Like `shapeOf`, but 1,000 and 9:30 are one number each. */
function unnumbered(text: string): string {
  return shapeOf(text.replace(/(?<=\d)(,(?=\d{3}\b)|:(?=\d\d\b))/g, ""))
    .replaceAll(SOME_NUMBER, "0");
}

/** Finds whole answers in any letter case, and their single words as typed. */
function echoesOf(typed: ReadonlySet<string>, line: string): string[] {
  const words = [...typed].flatMap((answer) =>
    answer.match(/\p{L}{2,}/gu) ?? []
  );
  return [
    ...line.match(new RegExp(anyOf(typed), "giu")) ?? [],
    ...line.match(new RegExp(anyOf(words), "gu")) ?? [],
  ];
}
