/**
 * Brings a transcript up to date with a model that has been changed on purpose.
 *
 * The new text must come from a run with the transcript's own dice. Most often
 * that is the run in which the nth draw gets the nth mark. Otherwise the solver
 * takes the transcript as far as it will go, the line that stops it is rewritten,
 * and so on. Either way, only what the solver then passes is kept.
 *
 * @module
 */

import { compare } from "../../judge/compare/compare.ts";
import { errorLines } from "../../judge/compare/explain.ts";
import type { Verdict } from "../../judge/compare/verdict.ts";
import {
  hasPicks,
  repairAndReplay,
  runToLearnFrom,
} from "../../judge/repair/loop.ts";
import { parseTranscript } from "../../transcript/parse.ts";
import { queueScript } from "../../transcript/queue.ts";
import { brokeDown, type Run } from "../../transcript/run.ts";
import { openingOf } from "../../transcript/setup.ts";
import { numbersIn } from "../../transcript/tokens.ts";
import type { Tolerance } from "../../transcript/tolerances.ts";
import {
  A_DRAW,
  textOf,
  type Transcript,
  TranscriptError,
} from "../../transcript/transcript.ts";
import { DiceSolver } from "../../dice/dice_solver.ts";
import { Rerunner } from "../../dice/trace.ts";
import { findVarying } from "../record/varying.ts";
import { carry } from "./carry.ts";
import {
  type Carried,
  editsIn,
  isAstray,
  type LineEdit,
  type Subject,
  wordingOf,
} from "./edits.ts";
import {
  missedDraw,
  movedRead,
  newFigure,
  type Obstacle,
  problemWith,
  refusalOf,
} from "./refusals.ts";
import {
  type FileRow,
  oldLine,
  type Revision,
  rewrite,
  rowsOf,
  textOfRows,
} from "./rewrite.ts";
import { steered } from "./steer.ts";

/** How often the solver may be stopped at one line before that is the model's doing. */
const TRIES_PER_LINE = 5;

/** The work on one transcript. What it learns is left in `solver` and `known` for the next. */
export class Update implements Subject {
  readonly source: string[];
  readonly #rows: FileRow[];
  readonly #rerunner: Rerunner;
  /** The places that have been found not to show their marks' draws. */
  readonly #ruledOut = new Set<string>();

  constructor(
    readonly transcript: Transcript,
    text: string,
    readonly solver: DiceSolver,
    readonly tolerate: readonly Tolerance[],
    readonly known: Set<string>,
  ) {
    this.#rows = rowsOf(text);
    this.source = this.#rows.map(({ text }) => text);
    const { program, profile: { shuffles } } = solver;
    this.#rerunner = new Rerunner(program, openingOf(transcript), [], shuffles);
  }

  /** A transcript that passes as it is gets a revision with no edits. */
  async run(): Promise<Revision | Obstacle> {
    const result = await this.#best();
    if ("cause" in result || result.edits.length === 0) return result;
    for (const edit of result.edits) {
      if (!edit.isGuess) this.known.add(wordingOf(edit));
    }
    const { run } = await this.#verdict(result);
    return movedRead(this.transcript, result.transcript) ??
      await newFigure(result, run, this.solver.program, this.tolerate) ??
      await missedDraw(result, run, this.#rerunner, this.tolerate) ?? result;
  }

  async #best(): Promise<Revision | Obstacle> {
    const quick = await this.#inOneGo();
    if (!quick) return await this.#lineByLine();
    const { marks } = this.transcript;
    const keepsOrder = marks.every((mark, n) =>
      textOf(mark) === textOf(quick.transcript.marks[n])
    );
    // With a hidden draw, other outcomes may keep a line that these would change.
    const isForced = marks.every(({ hidden }) => !hidden) ||
      quick.edits.every((edit) => this.known.has(wordingOf(edit)));
    if (keepsOrder && isForced) return quick;

    const slow = await this.#lineByLine();
    if ("cause" in slow) return slow.isFirm ? slow : quick;
    // The lesser change wins. If a line is laid out anew, its marks may be too.
    const spared = extentOf(quick) - extentOf(slow);
    const isLess = spared > 0 || spared === 0 && quick.edits.every(keepsLayout);
    return isLess ? slow : quick;
  }

  /** Rewrites it all from the run in which the nth draw gets the nth mark. */
  async #inOneGo(): Promise<Revision | undefined> {
    const { transcript } = this;
    if (hasPicks(transcript)) return undefined;
    const inTurn = await this.solver.program(queueScript(transcript));
    const { run, edits } = await this.#learnFrom(inTurn, true);
    if (
      edits.some((edit) => isAstray(edit) || problemWith(edit, transcript, run))
    ) {
      return undefined;
    }
    const revision = this.#revised(edits);
    if (compare(revision.transcript, run, this.tolerate)) return undefined;
    return (await this.#verdict(revision)).failure ? undefined : revision;
  }

  async #lineByLine(): Promise<Revision | Obstacle> {
    const stops = new Map<number, number>();
    let refusal!: Obstacle;
    const { draft, verdict } = await repairAndReplay(this.#revised([]), {
      keyOf: ({ rows }) => textOfRows(rows),
      replay: (revision) => this.#verdict(revision),
      repair: async (revision, verdict, isTried) => {
        const line = this.#stopOf(revision, verdict);
        refusal = refusalOf(verdict, line, this.transcript);
        stops.set(line, (stops.get(line) ?? 0) + 1);
        const isStuck = stops.get(line)! > TRIES_PER_LINE ||
          verdict.failure!.kind === "limit";
        if (refusal.isFirm || isStuck) return undefined;

        const likeliest = await runToLearnFrom(
          this.solver,
          revision.transcript,
          verdict,
          this.tolerate,
          (run, stretch) => this.#misfit(run, stretch),
        );
        const { run, edits } = await this.#learnFrom(likeliest, false);
        const next = this.#upTo(line, edits, run);
        if ("cause" in next) return void (refusal = next);
        if (!isTried(next) || !this.#ruleOut(next, line, verdict)) return next;
        const again = await this.#learnFrom(run, false);
        const other = this.#upTo(line, again.edits, again.run);
        return "cause" in other ? undefined : other;
      },
    });
    return verdict.failure ? refusal : draft;
  }

  /** Gives the line of the file at which a replay stopped. */
  #stopOf({ transcript, rows }: Revision, { failure, run }: Verdict): number {
    // A pick's odds mean nothing while the text that tells its side is out of date.
    const isPick = transcript.marks.some(({ line, hidden, words }) =>
      line === failure!.line && hidden && words
    );
    const stale = isPick && compare(transcript, run, this.tolerate);
    return oldLine(rows, (stale || failure!).line);
  }

  /** A mark may have been put on a number that only happens to be the same. */
  #ruleOut({ edits }: Revision, line: number, { faulty }: Verdict): boolean {
    const isFaulty = ({ draw }: Carried): boolean =>
      draw?.value === faulty?.mark.value;
    const suspects = edits.flatMap(({ at, marks }) => at === line ? marks : [])
      .filter(({ place }) => place && !this.#ruledOut.has(place));
    const suspect = suspects.find(isFaulty) ?? suspects[0];
    if (suspect) this.#ruledOut.add(suspect.place!);
    return suspect !== undefined;
  }

  /** Makes the edits as far as a line, and on while other dice could not have spared them. */
  #upTo(
    line: number,
    edits: readonly LineEdit[],
    run: Run,
  ): Revision | Obstacle {
    const { transcript } = this;
    const { marks, chance, stretches, lastLine } = transcript;
    const secretAt = chance === "any"
      ? 0
      : marks.find(({ hidden }) => hidden)?.line ?? Infinity;
    const astrayAt = edits.find(isAstray)?.stretch ?? Infinity;
    // Text that a run never came to has not been removed.
    const isCutShort = run.output.length < stretches.length ||
      brokeDown(run.ending);
    const known = new Set(this.known);
    let count = 0;
    for (const edit of edits) {
      const { at, stretch, text, isPrompt } = edit;
      const isKnown = text !== undefined && known.has(wordingOf(edit)) &&
        (!hasPicks(transcript) || keepsNumbers(edit));
      const cause = problemWith(edit, transcript, run);
      const isPlain = !cause && stretch < astrayAt &&
        (at < secretAt || isKnown);
      const isUnreached = isCutShort && stretch === run.output.length - 1 &&
        (text === undefined || isPrompt);
      if (isUnreached || at > line && line < lastLine && !isPlain) break;
      if (cause) return { line: at, cause, details: errorLines(run.errors) };
      known.add(wordingOf(edit));
      count++;
    }
    // A mark that moves between two lines needs them both.
    const isSplit = ({ marks }: LineEdit, n: number): boolean =>
      marks.some(({ draw }) =>
        draw &&
        n < count !==
          edits.slice(0, count).some(({ old }) => old?.number === draw.line)
      );
    while (count < edits.length && edits.some(isSplit)) count++;
    return this.#revised(edits.slice(0, count));
  }

  /** The other side of a pick may be spelt more like a line, but lack its draws. */
  #misfit({ output }: Run, stretch: number): number {
    const { edits, cost } = this.#editsIn(stretch, output[stretch], false);
    return cost + 2 * edits.flatMap(({ unshown }) => unshown).length;
  }

  /** Steers a run to the marked dice, and gives the edits that it then calls for. */
  async #learnFrom(
    run: Run,
    reorders: boolean,
  ): Promise<{ run: Run; edits: LineEdit[] }> {
    const [rerunner, { chance }] = [this.#rerunner, this.transcript];
    const editsOf = ({ output }: Run): LineEdit[] =>
      output.flatMap((text, n) => this.#editsIn(n, text, reorders).edits);
    if (chance === "scripted") run = await steered(rerunner, run, editsOf);
    const edits = editsOf(run);
    const isSteady = chance === "fair" || chance === "own" ||
      "cause" in run.ending && !run.ending.status ||
      !edits.some(({ text }) => /\d/.test(text ?? ""));
    if (isSteady) return { run, edits };

    const { spots } = await findVarying(rerunner, rerunner.adopt(run));
    for (const { stretch, row, start, end } of spots) {
      const edit = edits.find((each) =>
        each.stretch === stretch && each.row === row
      );
      if (edit?.marks.every((mark) => mark.end < start || end < mark.start)) {
        edit.marks.push({ written: "[..]", start, end });
      }
    }
    return { run, edits };
  }

  #editsIn(
    stretch: number,
    output: string,
    reorders: boolean,
  ): ReturnType<typeof editsIn> {
    const weighed = editsIn(this, stretch, output);
    carry(weighed.edits, this.source, this.#ruledOut, reorders);
    return weighed;
  }

  #revised(edits: readonly LineEdit[]): Revision {
    const { transcript, transcript: { file } } = this;
    if (edits.length === 0) return { edits, rows: this.#rows, transcript };
    const rows = rewrite(this.#rows, transcript, edits);
    try {
      return {
        edits,
        rows,
        transcript: parseTranscript(textOfRows(rows), file),
      };
    } catch (error) {
      if (!(error instanceof TranscriptError)) throw error;
      const cause =
        `This cannot be rewritten, so nothing was changed. ${error.reason}`;
      throw new TranscriptError(file, oldLine(rows, error.line), cause);
    }
  }

  async #verdict({ transcript }: Revision): Promise<Verdict> {
    const verdict = await this.solver.verdict(transcript, this.tolerate);
    if (verdict.failure?.kind !== "wrong-range") return verdict;
    // What was learned from text that is out of date must not condemn a draw.
    return new DiceSolver(this.solver.program).verdict(
      transcript,
      this.tolerate,
    );
  }
}

/** Counts the lines that are changed, and twice those whose numbers are. */
function extentOf({ edits }: Revision): number {
  return edits.length * 2 - edits.filter(keepsNumbers).length;
}

/** Says whether the new line, with its marks in place, has the old one's numbers. */
function keepsNumbers({ old, text = "", marks }: LineEdit): boolean {
  for (
    const { start, end, draw } of marks.toSorted((a, b) => b.start - a.start)
  ) {
    if (draw) text = text.slice(0, start) + textOf(draw) + text.slice(end);
  }
  return `${numbersIn(old?.text ?? "").sort()}` === `${numbersIn(text).sort()}`;
}

/** Says whether what stood between a line's draws is still in it. */
function keepsLayout({ old, text = "" }: LineEdit): boolean {
  return (old?.template ?? "").split(A_DRAW).slice(1, -1)
    .every((between) => text.includes(between.trim()));
}
