/**
 * Why a transcript cannot be brought up to date.
 *
 * @module
 */

import { compare } from "../../judge/compare/compare.ts";
import { errorLines } from "../../judge/compare/explain.ts";
import { headingIn } from "../../transcript/files.ts";
import { shapeOf } from "../../transcript/tokens.ts";
import {
  brokeDown,
  type Program,
  type Run,
  sizeOf,
  statusOf,
} from "../../transcript/run.ts";
import {
  ANY_TEXT,
  type Line,
  type Stretch,
  type Transcript,
} from "../../transcript/transcript.ts";
import type { Verdict } from "../../judge/compare/verdict.ts";
import { clipped, quoted } from "../../transcript/visible.ts";
import { countOf } from "../../dice/choices.ts";
import { otherwise } from "../../dice/influence.ts";
import type { Rerunner } from "../../dice/trace.ts";
import type { Tolerance } from "../../transcript/tolerances.ts";
import type { LineEdit, OldMark } from "./edits.ts";
import { newRows, oldLine, type Revision } from "./rewrite.ts";

/** A line that stops an update, and why. */
export interface Obstacle {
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

/** Says why an edit cannot be made, if it would lose a mark or a file. */
export function problemWith(
  { old, text, stretch, marks, unshown, isTooLarge }: LineEdit,
  transcript: Transcript,
  run: Run,
): string | undefined {
  if (isTooLarge) {
    return "Too many lines have changed between two inputs. Record this one again.";
  }
  const file = headingIn(text ?? "") ?? headingIn(old?.text ?? "");
  if (file) {
    const change = file.kind === "no"
      ? "no longer writes"
      : "has changed what it does with";
    return `The model ${change} ${quoted(file.path)}. Record this one again.`;
  }
  if (old?.not) {
    return `The model now prints ${
      quoted(old.text)
    } here, or nothing, which this line forbids.`;
  }
  const unmet: OldMark[] = [...unshown, ...marks.filter(({ isOff }) => isOff)];
  const range = unmet.find(({ between }) => between);
  if (range) {
    return `The model no longer prints a number ${range.written} here. Change the range, or record this one again.`;
  }
  if (unshown.length === 0) return undefined;
  const [made, marked] = [run.draws, transcript.marks].map((all) =>
    all.filter((each) => each.stretch <= stretch).length
  );
  return made < marked
    ? `${DRAWS}: it no longer makes the draw ${unshown[0].written}.`
    : undefined;
}

/** Words the failure that no rewriting got past. It is at this `line` of the `original`. */
export function refusalOf(
  { failure, run, faulty }: Verdict,
  line: number,
  original: Transcript,
): Obstacle {
  const { kind, cause, clue, site, notes, versus } = failure!;
  // The replies to a secret whose range has moved could pass for new wording.
  const isReworded = versus &&
    shapeOf(versus.expected) !== shapeOf(versus.actual);
  if (clue === "shifted-secret" && isReworded) {
    return { line, cause: `${DRAWS}. ${notes[0]}`, isFirm: true };
  }
  if (kind === "wrong-range" || kind === "draws-left-over") {
    const isWord = faulty?.mark.words && !faulty.mark.hidden;
    const advice =
      "If it is only reworded, put the new words in the tags and their list.";
    return {
      line,
      cause: `${DRAWS}. ${cause}`,
      details: isWord ? [advice] : [],
    };
  }
  if (kind === "not-lined-up" && run.draws.length === 0) {
    return { line, cause: `${DRAWS}: it makes no draw for this tag.` };
  }
  if (clue === "stray-draw" || clue === "extra-round") {
    return { line, cause: unmarkedDraw(site, "changes") };
  }
  const isInDoubt = kind === "not-lined-up" ||
    notes.length > 0 && run.draws.length > 0;
  const ending = wrongEnding(run, original);
  return ending && (!isInDoubt || ending.line <= line)
    ? ending
    : { line, cause, details: notes };
}

function unmarkedDraw(site: string | undefined, does: string): string {
  const draw = site ? `The draw at ${site}` : "The draw";
  return `${DRAWS}. ${draw} ${does} this, and the transcript has no tag for it.`;
}

/** Says how a run's reads or its ending differ from a transcript's, if they do. */
function wrongEnding(
  { output, ending, errors }: Run,
  { stretches, lastLine, openEnded, status = 0 }: Transcript,
): Obstacle | undefined {
  const { input } = stretches[output.length - 1];
  const line = input?.line ?? lastLine;
  if (brokeDown(ending)) {
    const typedAt = stretches[output.length - 2]?.input?.line;
    return {
      line: typedAt ?? stretches[0].lines[0]?.number ?? line,
      cause: clipped(ending.cause, 300),
      details: errorLines(errors),
    };
  }
  if (input) {
    const typed = input.text === null ? "the end of input" : quoted(input.text);
    return { line, cause: `${READS}: it ends before it reads ${typed}.` };
  }
  const now = statusOf(ending);
  if (now === status || openEnded && !now) return undefined;
  const last = output.at(-1)!.trim().split("\n").at(-1)!;
  const at = last && `, at ${quoted(last)}`;
  const cause = now === undefined
    ? `${READS}: it is still reading when the transcript ends${at}.`
    : `The model now ends with status ${now}, and not ${status}. If it should, change the header.`;
  return { line, cause };
}

/**
 * Finds a question that the model still asks, but at another read. The number of
 * reads tells nothing if two have changed places, or the transcript ends in `...`.
 */
export function movedRead(
  before: Transcript,
  after: Transcript,
): Obstacle | undefined {
  const [olds, news] = [before, after].map(({ stretches }) =>
    stretches.map(questionIn)
  );
  const [was, is] = [olds, news].map((all) => all.map(shapeOf));
  const n = was.findIndex((old, n) => {
    if (!old || !is[n] || old === is[n]) return false;
    const [isStillAsked, wasAsked] = [is.includes(old), was.includes(is[n])];
    return before.openEnded
      ? isStillAsked || wasAsked
      : isStillAsked && wasAsked;
  });
  if (n === -1) return undefined;
  const [asks, answers] = [news[n], olds[n]].map((text) => quoted(text));
  return {
    line: before.stretches[n].input!.line,
    cause: `${READS}: it asks ${asks} where the transcript answers ${answers}.`,
  };
}

/** Gives the question that ends a stretch, or "" if it has none. */
function questionIn({ lines, input }: Stretch): string {
  const line = lines.findLast(({ text }) => text.trim() !== "");
  if (!input || !line || line.gap || line.not) return "";
  const text = line.text.replaceAll(ANY_TEXT, "[..]").trim();
  return line.number === input.line || /[?:>]$/.test(text) ? text : "";
}

/** Finds a new line of a simulation that passed with this `run`, but not with other dice. */
export async function newFigure(
  { transcript, rows }: Revision,
  run: Run,
  program: Program,
  tolerate: readonly Tolerance[],
): Promise<Obstacle | undefined> {
  if (transcript.chance !== "fair") return undefined;
  const unbounded = (line: Line): Line => (
    { ...line, between: line.between?.map(() => [-Infinity, Infinity]) }
  );
  const stretches = transcript.stretches.map((stretch) => (
    { ...stretch, lines: stretch.lines.map(unbounded) }
  ));
  for (const seed of OTHER_SEEDS) {
    const other = await program({ ...run.script!, seed });
    const difference = compare({ ...transcript, stretches }, other, tolerate);
    const row = difference && newRows(rows)[difference.line - 1];
    if (row?.sign !== "+") continue;
    const cause = `The new line ${
      quoted(row.text)
    } depends on the dice. Write it with {{between …}}, or record this one again.`;
    return { line: row.line, cause };
  }
  return undefined;
}

/** Finds a change in the model's draws that the solver has let pass, with this `run`. */
export async function missedDraw(
  { transcript, rows }: Revision,
  run: Run,
  rerunner: Rerunner,
  tolerate: readonly Tolerance[],
): Promise<Obstacle | undefined> {
  const { chance, marks } = transcript;
  if (chance !== "scripted") return undefined;
  const spare = run.draws.length - marks.length;
  // The solver measures a secret only by the guesses that are made at it.
  const tooWide = spare <= 0 &&
    marks.find((mark) =>
      mark.hidden && !mark.words &&
      run.draws.every(({ asked }) => countOf(asked) < sizeOf(mark))
    );
  if (tooWide) {
    const { line, low, high } = tooWide;
    const cause = `${DRAWS}: it has no draw as wide as ${low}..${high}.`;
    return { line: oldLine(rows, line), cause };
  }
  if (marks.some(({ hidden }) => hidden)) return undefined;

  // The solver gives a spare draw one other outcome, which misses a rare event.
  const base = rerunner.adopt(run);
  const draws = base.choices.filter(({ deck }) => !deck);
  for (const [site, choices] of Map.groupBy(draws, ({ site }) => site)) {
    for (const way of choices.length <= spare ? [0, 3, 1, 2] : []) {
      const other = await rerunner.vary(base, otherwise(choices, way));
      const difference = compare(transcript, other.run, tolerate);
      if (!difference) continue;
      // One that shows gives itself away without going to the ends of its range.
      if (way % 3 === 0) break;
      const line = oldLine(rows, difference.line);
      return { line, cause: unmarkedDraw(site, "can change") };
    }
  }
  return undefined;
}
