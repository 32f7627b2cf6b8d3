/**
 * Why a transcript cannot be brought up to date.
 *
 * @module
 */

import { compare } from "../../judge/compare/compare.ts";
import { errorLines } from "../../judge/compare/explain.ts";
import { type Run, sizeOf, statusOf } from "../../transcript/run.ts";
import {
  ANY_TEXT,
  type Stretch,
  type Transcript,
} from "../../transcript/transcript.ts";
import type { Verdict } from "../../judge/compare/verdict.ts";
import { clipped, quoted } from "../../transcript/visible.ts";
import { countOf } from "../../dice/choices.ts";
import { otherwise } from "../../dice/influence.ts";
import type { Rerunner } from "../../dice/trace.ts";
import type { Tolerance } from "../../transcript/tolerances.ts";
import { newRows, type Revision } from "./rewrite.ts";

export interface Refusal {
  /** Its number in the file as it stands. */
  readonly line: number;
  readonly cause: string;
  readonly details?: readonly string[];
  /** Set if some rewriting would pass, and still be wrong. */
  readonly isFirm?: true;
}

const [READS, DRAWS] = [
  "The model reads differently",
  "The model draws differently",
];

/** Far apart, since the generator's neighbouring starts begin alike. */
const OTHER_SEEDS = [987_654_321, 192_837_465, 1_618_033_988];

/** Words the failure that no rewriting got past. It is at this `line` of the `original`. */
export function refusalOf(
  { failure, run, faulty }: Verdict,
  line: number,
  original: Transcript,
): Refusal {
  const { kind, cause, clue, site, notes } = failure!;
  if (kind === "wrong-range" || kind === "draws-left-over") {
    const details = faulty?.mark.words && !faulty.mark.hidden
      ? [
        "If it is only reworded, put the new words in the marks and their list.",
      ]
      : [];
    return { line, cause: `${DRAWS}. ${cause}`, details };
  }
  if (kind === "not-lined-up" && run.draws.length === 0) {
    return { line, cause: `${DRAWS}: it makes no draw for this mark.` };
  }
  if (clue === "stray-draw" || clue === "extra-round") {
    return {
      line,
      cause: `${DRAWS}. The draw${
        site ? ` at ${site}` : ""
      } changes this, and the transcript has no mark for it.`,
    };
  }
  const isInDoubt = kind === "not-lined-up" ||
    notes.length > 0 && run.draws.length > 0;
  const ending = wrongEnding(run, original);
  return ending && (!isInDoubt || ending.line <= line)
    ? ending
    : { line, cause, details: notes };
}

/** Finds that a secret's range has moved, where its replies could pass for new wording. */
export function shiftedSecret(
  { failure }: Verdict,
  line: number,
): Refusal | undefined {
  const { clue, notes: [note], versus } = failure!;
  const [was, is] = [versus?.expected, versus?.actual].map((text) =>
    text?.replace(/\d/g, "")
  );
  return clue === "shifted-secret" && was !== is
    ? { line, cause: `${DRAWS}. ${note}`, isFirm: true }
    : undefined;
}

/** Says how a run's reads or its ending differ from a transcript's, if they do. */
function wrongEnding(
  { output, ending, errors }: Run,
  { stretches, lastLine, openEnded, status = 0 }: Transcript,
): Refusal | undefined {
  const { input } = stretches[output.length - 1];
  const line = input?.line ?? lastLine;
  if (
    !input && (openEnded && !("cause" in ending) || statusOf(ending) === status)
  ) return undefined;
  if ("cause" in ending && ending.status === undefined) {
    const from = stretches[output.length - 2]?.input?.line;
    return {
      line: from ?? stretches[0].lines[0]?.number ?? line,
      cause: clipped(ending.cause, 300),
      details: errorLines(errors),
    };
  }
  if (input) {
    const typed = input.text === null ? "the end of input" : quoted(input.text);
    return { line, cause: `${READS}: it ends before it reads ${typed}.` };
  }
  const last = output.at(-1)!.trim().split("\n").at(-1)!;
  return {
    line,
    cause: ending.kind === "reading"
      ? `${READS}: it is still reading when the transcript ends${
        last && `, at ${quoted(last)}`
      }.`
      : `The model now ends with status ${
        statusOf(ending)
      }, and not ${status}. If it should, change the header.`,
  };
}

/**
 * Finds a question that the model still asks, but at another read. The number of
 * reads tells nothing if two have changed places, or the transcript ends in `...`.
 */
export function movedRead(
  before: Transcript,
  after: Transcript,
): Refusal | undefined {
  const [olds, news] = [before, after].map(({ stretches }) =>
    stretches.map(questionIn)
  );
  const [was, is] = [olds, news].map((all) =>
    all.map((text) => text?.replace(/\d+/g, "0"))
  );
  for (const [n, old] of was.entries()) {
    if (!old || !is[n] || old === is[n]) continue;
    const [isStillAsked, wasAsked] = [is.includes(old), was.includes(is[n])];
    if (
      before.openEnded ? isStillAsked || wasAsked : isStillAsked && wasAsked
    ) {
      return {
        line: before.stretches[n].input!.line,
        cause: `${READS}: it asks ${
          quoted(news[n]!)
        } where the transcript answers ${quoted(olds[n]!)}.`,
      };
    }
  }
  return undefined;
}

function questionIn({ lines, input }: Stretch): string | undefined {
  const line = lines.findLast(({ text }) => text.trim() !== "");
  if (!input || !line || line.gap || line.not) return undefined;
  const text = line.text.replaceAll(ANY_TEXT, "[..]").trim();
  return line.number === input.line || /[?:>]$/.test(text) ? text : undefined;
}

/** Finds new text that passed with this `run`, but that a right program need not print. */
export async function leftToChance(
  { transcript, rows }: Revision,
  run: Run,
  rerunner: Rerunner,
  tolerate: readonly Tolerance[],
): Promise<Refusal | undefined> {
  const { chance, marks, stretches } = transcript;
  const rowAt = (other: Run, of: Transcript = transcript) =>
    newRows(rows)[(compare(of, other, tolerate)?.line ?? 0) - 1];

  if (chance === "fair") {
    const anyNumbers = {
      ...transcript,
      stretches: stretches.map((stretch) => ({
        ...stretch,
        lines: stretch.lines.map((line) => ({
          ...line,
          between: line.between?.map(() => [-Infinity, Infinity] as const),
        })),
      })),
    };
    for (const seed of OTHER_SEEDS) {
      const row = rowAt(
        await rerunner.program({ ...run.script!, seed }),
        anyNumbers,
      );
      if (row?.sign !== "+") continue;
      return {
        line: row.line,
        cause: `The new line ${
          quoted(row.text)
        } depends on the dice. Write it with {{between …}}, or record this one again.`,
      };
    }
  }
  if (chance !== "scripted") return undefined;

  // The solver measures a secret only by the guesses that are made at it.
  const tooWide = run.draws.length <= marks.length &&
    marks.find((mark) =>
      mark.hidden && !mark.words &&
      run.draws.every(({ asked }) => countOf(asked) < sizeOf(mark))
    );
  if (tooWide) {
    const { line, low, high } = tooWide;
    return {
      line: newRows(rows)[line - 1].line,
      cause: `${DRAWS}: it has no draw as wide as ${low}..${high}.`,
    };
  }
  if (marks.some(({ hidden }) => hidden)) return undefined;

  // The solver gives a spare draw one other outcome, which misses a rare event.
  const base = rerunner.adopt(run);
  const draws = base.choices.filter(({ deck }) => !deck);
  for (const [site, choices] of Map.groupBy(draws, ({ site }) => site)) {
    if (choices.length > run.draws.length - marks.length) continue;
    for (const way of [0, 3, 1, 2]) {
      const row = rowAt(
        (await rerunner.vary(base, otherwise(choices, way))).run,
      );
      // One that shows gives itself away without going to the ends of its range.
      if (row && way % 3 === 0) break;
      if (!row) continue;
      return {
        line: row.line,
        cause:
          `${DRAWS}. The draw at ${site} can change this, and the transcript has no mark for it.`,
      };
    }
  }
  return undefined;
}
