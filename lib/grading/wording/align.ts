/**
 * Lines up one stretch with what a program printed, allowing for its wording.
 *
 * @module
 */

import { NUMBER } from "../../harness/fit.ts";
import {
  matchStretch,
  type Printed,
  type Wanted,
} from "../../harness/match.ts";
import { ANY_TEXT, type Line, type Stretch } from "../../harness/transcript.ts";
import { type Change, idOf, reword, type Reworded } from "./reword.ts";
import { anyOf, hasLetters, type Vocabulary } from "./vocabulary.ts";

/** Some expected lines, and the printed ones that stand for them. Either may be none. */
export interface Step extends Reworded {
  readonly wanted: readonly Line[];
  readonly printed: readonly Printed[];
  /** Where it is in the transcript. */
  readonly line: number;
  /** Set if a value in it differs. */
  readonly isOff?: boolean;
  /** Set for an extra sentence just before a read, which may be a read too many. */
  readonly mayAsk?: boolean;
}

/** A step that differs in its wording. */
export type Changed = Step & { readonly change: Change };

interface Path {
  readonly wantedAt: number;
  readonly printedAt: number;
  readonly step?: Step;
  readonly before?: Path;
}

/** The likelier a reading, the less it costs. */
const COST = { value: 1, slip: 2, line: 10, question: 25 };

/** How many lines are weighed as other wording: so many a stretch, and a line of it. */
const [TRIES_PER_STRETCH, TRIES_PER_LINE] = [300, 10];

/** The most lines that may be run into one, or one be broken into. */
const MAX_JOINED = 6;

/** The longest line that can have a slip. */
const MAX_LENGTH = 1000;

/** An extra line with one of these in it may be a wrong message, and no banner. */
const VERDICT =
  /\b(invalid|error|wrong|incorrect|correct|sorry|not|cannot|wins?|won|loses?|lost|tied?|draw)\b/i;

/** Makes a line that is expected as it stands. */
export function literal(text: string, number: number): Line {
  return { number, gap: false, text, template: text, marks: [] };
}

export class Aligner {
  readonly #unlike = new Set<string>();

  constructor(readonly vocabulary: Vocabulary) {}

  /**
   * Gives steps that hold every line of a stretch, with changes as far as the two
   * can be lined up. Gives none if there is nothing to change.
   */
  align(stretch: Stretch, output: string, typed: readonly string[]): Step[] {
    const { tolerate } = this.vocabulary;
    const match = matchStretch(stretch, output, tolerate);
    if (match.ok) return [];

    // The empty place where input goes is set aside, and put back at the end.
    const [wanted, printed] = [[...match.wanted], [...match.printed]];
    const isOursBare = stretch.input && wanted.at(-1)?.key === "" &&
      wanted.pop();
    const isTheirsBare = stretch.input && printed.at(-1)?.key === "" &&
      printed.pop();
    const end = stretch.input?.line ?? stretch.lines.at(-1)?.number ?? 1;
    const last = this.#search(wanted, printed, end, typed);

    const steps: Step[] = [];
    for (let at: Path | undefined = last; at; at = at.before) {
      if (at.step) steps.push(at.step);
    }
    steps.reverse();
    const rest = match.wanted.slice(last.wantedAt).map(({ line }) => line);
    const tail: Step = { wanted: rest, lines: rest, printed: [], line: end };
    if (last.wantedAt < wanted.length || last.printedAt < printed.length) {
      return [...steps, tail];
    }
    const lines = isTheirsBare ? [literal("", end)] : [];
    const ending = steps.at(-1);
    if (ending?.change && ending.wanted.length === 0) {
      // A sign before a read decides for itself whether its line ends.
      const mayAsk = Boolean(stretch.input) &&
        hasLetters(ending.printed[0].key);
      return steps.with(-1, {
        ...ending,
        wanted: rest,
        lines: [...ending.lines, ...lines],
        mayAsk,
      });
    }
    if (!isOursBare === !isTheirsBare || tolerate.includes("prompt-newline")) {
      return [...steps, tail];
    }
    const change = { id: "the end of a prompt's line", sure: true };
    return [...steps, { ...tail, lines, change }];
  }

  /** Finds the cheapest way through, or else the one that gets furthest. */
  #search(
    wanted: readonly Wanted[],
    printed: readonly Printed[],
    end: number,
    typed: readonly string[],
  ): Path {
    const byCost: Path[][] = [[{ wantedAt: 0, printedAt: 0 }]];
    const seen = new Set<number>();
    let [furthest] = byCost[0];
    let tries = TRIES_PER_STRETCH + TRIES_PER_LINE * wanted.length;
    for (let cost = 0; cost < byCost.length; cost++) {
      for (let path; (path = byCost[cost]?.pop());) {
        const { wantedAt: w, printedAt: p } = path;
        if (seen.size === seen.add(w * (printed.length + 1) + p).size) continue;
        if (w === wanted.length && p === printed.length) return path;
        if (w > furthest.wantedAt) furthest = path;

        if (wanted[w]?.line.gap && p < printed.length) {
          byCost[cost].push({ ...path, printedAt: p + 1 });
        }
        const next = printed.slice(p, p + MAX_JOINED);
        // A rule that was taken for a message is not missing: the message is.
        const isTaken = p > 0 && wanted[w]?.fits(printed[p - 1].key) &&
          (wanted[w - 1]?.line.gap || wanted[w - 1]?.line.text === ANY_TEXT);
        for (
          const step of this.#stepsAt(
            wanted,
            w,
            next,
            end,
            typed,
            () => tries-- > 0,
          )
        ) {
          if (isTaken && step.change && step.printed.length === 0) continue;
          (byCost[cost + costOf(step)] ??= []).push({
            wantedAt: w + step.wanted.length,
            printedAt: p + step.printed.length,
            step,
            before: path,
          });
        }
      }
    }
    return furthest;
  }

  *#stepsAt(
    all: readonly Wanted[],
    at: number,
    printed: readonly Printed[],
    end: number,
    typed: readonly string[],
    mayTry: () => boolean,
  ): Generator<Step> {
    const { vocabulary } = this;
    const [ours, theirs] = [all[at], printed[0]];
    const line = ours?.line.number ?? end;
    const step = (from: number, to: number, more: Partial<Step> = {}): Step => {
      const wanted = all.slice(at, at + from).map(({ line }) => line);
      return {
        wanted,
        lines: wanted,
        printed: printed.slice(0, to),
        line,
        ...more,
      };
    };
    const slip = (id: string): Change => ({ id, sure: true });

    if (ours?.line.gap) return yield step(1, 0);
    const fits = ours && theirs && ours.fits(theirs.key);
    if (fits) yield step(1, 1);
    const isLong = [ours, ...printed].some((each) =>
      each?.key.length > MAX_LENGTH
    );
    if (isLong || !mayTry()) return;
    const extra = theirs &&
      this.#extra(theirs.key, line, typed, printed.length === 1);
    if (extra) yield step(0, 1, extra);
    if (!ours || ours.line.not) return;

    const isRule = vocabulary.isRule(ours.key);
    if (isRule || ours.key === "") {
      yield step(1, 0, {
        lines: [],
        change: slip(isRule ? "a missing rule" : "a missing blank line"),
      });
    }
    if (!theirs || fits) return;
    if (isRule && vocabulary.isRule(theirs.key)) {
      yield step(1, 1, {
        lines: [literal(theirs.key, line)],
        change: slip("another rule"),
      });
    }
    if (!/[\p{L}\d]/u.test(ours.key) || theirs.key === "") return;

    const ahead = all.slice(at, at + MAX_JOINED);
    const broken = [[1, 1], [1, spanOf(ours, printed)], [
      spanOf(theirs, ahead),
      1,
    ]];
    for (
      const [from, to] of broken.filter(([from, to], n) =>
        n === 0 || from + to > 2
      )
    ) {
      const { wanted, printed } = step(from, to);
      if (wanted.some(({ gap, not }) => gap || not)) continue;
      const found = this.#reword(wanted, printed.map(({ key }) => key));
      if (!found || from + to > 2 && !found.change?.sure) continue;
      // Between two gaps, any line at all could be taken for one in other words.
      const isAdrift = all[at - 1]?.line.gap && all[at + 1]?.line.gap;
      if (
        isAdrift && found.change?.sure === false &&
        !shareWord(ours.key, theirs.key)
      ) continue;
      yield step(from, to, { ...found, isOff: !found.change });
    }
  }

  /** Most pairs that are tried are nothing alike, and come up again and again. */
  #reword(
    wanted: readonly Line[],
    texts: readonly string[],
  ): Reworded | undefined {
    const key = JSON.stringify(
      [wanted.map(({ template }) => template), texts].flat().map((text) =>
        text.replace(/\d/g, "0")
      ),
    );
    if (this.#unlike.has(key)) return undefined;
    const found = reword(wanted, texts, this.vocabulary);
    if (!found) this.#unlike.add(key);
    return found;
  }

  #extra(
    text: string,
    line: number,
    typed: readonly string[],
    isLast: boolean,
  ): Reworded | undefined {
    const { vocabulary } = this;
    const isRule = vocabulary.isRule(text);
    if (isRule || text === "") {
      const id = isRule ? "an extra rule" : "an extra blank line";
      return { lines: [literal(text, line)], change: { id, sure: true } };
    }
    const isPicture = !/[\p{L}\d]/u.test(text) && !isLast &&
      vocabulary.hasPictures;
    if (isPicture || vocabulary.isAnother(text)) return undefined;

    const values = new RegExp(
      `${NUMBER.source}|${anyOf([...typed, ...vocabulary.drawn])}`,
      "gu",
    );
    const open = text.replace(values, ANY_TEXT);
    // A bare value is one too many, and as a wildcard would fit anything.
    if (open !== text && !hasLetters(open)) return undefined;
    const id = idOf([["", open.replaceAll(ANY_TEXT, "[..]")]]);
    const sure = open === text && !VERDICT.test(text);
    return { lines: [literal(open, line)], change: { id, sure } };
  }
}

/** Counts the lines that together have about as many letters as one, if several do. */
function spanOf(
  whole: { key: string },
  parts: readonly { key: string }[],
): number {
  const [goal, ...sizes] = [whole, ...parts].map(({ key }) =>
    key.replace(/\d+/g, "0").replace(/[^\p{L}\d]/gu, "").length
  );
  let [best, sum] = [1, sizes[0]];
  for (
    let n = 1;
    sizes[n] > 0 && Math.abs(sum + sizes[n] - goal) < Math.abs(sum - goal);
    n++
  ) {
    [best, sum] = [n + 1, sum + sizes[n]];
  }
  return best;
}

function costOf({ change, isOff, wanted, printed }: Step): number {
  if (!change) return isOff ? COST.value : 0;
  const isWhole = wanted.length === 0 || printed.length === 0;
  return (change.sure ? COST.slip : COST.question) + (isWhole ? COST.line : 0);
}

function shareWord(a: string, b: string): boolean {
  const [ours, theirs] = [a, b].map((text) =>
    new Set(text.toLowerCase().match(/\p{L}{3,}|\d+/gu))
  );
  return !ours.isDisjointFrom(theirs);
}
