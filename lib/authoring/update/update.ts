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
import { parseTranscript } from "../../transcript/parse.ts";
import { queueScript } from "../../transcript/queue.ts";
import type { Program, Run } from "../../transcript/run.ts";
import { openingOf } from "../../transcript/setup.ts";
import type { Tolerance } from "../../transcript/tolerances.ts";
import {
  textOf,
  type Transcript,
  TranscriptError,
} from "../../transcript/transcript.ts";
import type { Verdict } from "../../judge/compare/verdict.ts";
import { hasPicks, repairAndReplay, runToLearnFrom } from "../../judge/loop.ts";
import { DiceSolver } from "../../dice/dice_solver.ts";
import type { Spot } from "../../dice/page.ts";
import { Rerunner } from "../../dice/trace.ts";
import { varyingSpots } from "../record/varying.ts";
import type { Carried } from "./carry.ts";
import { type Wording, wordingOf } from "./edits.ts";
import { keepsNumbers, lesserOf } from "./extent.ts";
import { propose, type Proposed, type Subject, weigh } from "./proposal.ts";
import { type Refusal, refusalOf, shiftedSecret } from "./refusals.ts";
import {
  newRows,
  type Revision,
  rewrite,
  type Row,
  rowsOf,
  textOfRows,
} from "./rewrite.ts";
import { steered } from "./steer.ts";

/** How often the solver may be stopped at one line before that is the model's doing. */
const TRIES_PER_LINE = 5;

/** A model, and what has been learned about it. */
interface Model {
  readonly program: Program;
  readonly tolerate: readonly Tolerance[];
  readonly solver: DiceSolver;
  readonly known: Wording;
}

/** The work on one transcript. */
export class Update implements Subject {
  readonly source: string[];
  readonly tolerate: readonly Tolerance[];
  readonly known: Wording;
  readonly ruledOut = new Set<string>();
  readonly rerunner: Rerunner;

  readonly #solver: DiceSolver;
  readonly #rows: Row[];
  readonly #verdicts = new Map<string, Verdict>();

  constructor(
    { solver, program, tolerate, known }: Model,
    readonly transcript: Transcript,
    text: string,
  ) {
    [this.#solver, this.tolerate, this.known] = [solver, tolerate, known];
    this.#rows = rowsOf(text);
    this.source = this.#rows.map(({ text }) => text);
    const script = openingOf(transcript);
    this.rerunner = new Rerunner(program, script, [], solver.profile.shuffles);
  }

  async run(): Promise<Revision | Refusal> {
    const { marks } = this.transcript;
    const quick = hasPicks(this.transcript) ? undefined : await this.#inOneGo();
    // With a hidden draw, other outcomes may keep a line that these would change.
    const isSure = quick &&
      marks.every((mark, n) =>
        textOf(mark) === textOf(quick.transcript.marks[n])
      ) &&
      (marks.every(({ hidden }) => !hidden) ||
        quick.edits.every((edit) => this.known.has(wordingOf(edit))));
    if (isSure) return quick;

    const slow = await this.#lineByLine();
    if (!quick) return slow;
    if ("cause" in slow) return slow.isFirm ? slow : quick;
    return lesserOf(quick, slow);
  }

  /** Rewrites it all from the run in which the nth draw gets the nth mark. */
  async #inOneGo(): Promise<Revision | undefined> {
    const inTurn = await this.rerunner.program(queueScript(this.transcript));
    const run = await this.#steered(inTurn, true);
    const edits = await this.#edits(run, true);
    const isWhole = edits.every(({ problem, marks, unshown }) =>
      !problem && unshown.length === 0 && marks.every(({ isOff }) => !isOff)
    );
    if (!isWhole) return undefined;
    const revision = this.#revised(edits);
    if (compare(revision.transcript, run, this.tolerate)) return undefined;
    return (await this.verdict(revision)).failure ? undefined : revision;
  }

  async #steered(run: Run, reorders: boolean): Promise<Run> {
    return this.transcript.chance === "scripted"
      ? await steered(
        this.rerunner,
        run,
        (each) => propose(this, each, [], reorders),
      )
      : run;
  }

  async #lineByLine(): Promise<Revision | Refusal> {
    const stops = new Map<number, number>();
    let refusal: Refusal | undefined;
    const { draft, verdict } = await repairAndReplay(this.#revised([]), {
      keyOf: ({ rows }) => textOfRows(rows),
      replay: (revision) => this.verdict(revision),
      repair: async (revision, verdict, isTried) => {
        const line = this.#stopOf(revision, verdict);
        const shifted = shiftedSecret(verdict, line);
        refusal = shifted ?? refusalOf(verdict, line, this.transcript);
        stops.set(line, (stops.get(line) ?? 0) + 1);
        const isStuck = stops.get(line)! > TRIES_PER_LINE ||
          verdict.failure!.kind === "limit";
        if (shifted || isStuck) return undefined;

        const run = await this.#runToLearnFrom(revision, verdict);
        const next = this.#upTo(line, await this.#edits(run), run);
        if ("cause" in next) return void (refusal = next);
        return isTried(next)
          ? await this.#remarked(next, line, verdict, run)
          : next;
      },
    });
    return verdict.failure ? refusal! : draft;
  }

  /** Gives the line of the file at which a replay stopped. */
  #stopOf({ transcript, rows }: Revision, { failure, run }: Verdict): number {
    // A pick's odds mean nothing while the text that tells its side is out of date.
    const isPick = transcript.marks.some(({ line, hidden, words }) =>
      line === failure!.line && hidden && words
    );
    const stale = isPick && compare(transcript, run, this.tolerate);
    return newRows(rows)[(stale || failure!).line - 1].line;
  }

  /** A mark may have been put on a number that only happens to be the same. */
  async #remarked(
    { edits }: Revision,
    line: number,
    { faulty }: Verdict,
    run: Run,
  ): Promise<Revision | undefined> {
    const isFaulty = ({ piece }: Carried): boolean =>
      piece.mark?.value === faulty?.mark.value;
    const place = edits.flatMap(({ at, marks }) => at === line ? marks : [])
      .toSorted((a, b) => +isFaulty(b) - +isFaulty(a))
      .find(({ place }) => place && !this.ruledOut.has(place))?.place;
    if (!place) return undefined;
    this.ruledOut.add(place);
    const next = this.#upTo(line, await this.#edits(run), run);
    return "cause" in next ? undefined : next;
  }

  /** Makes the edits as far as a line, and on while other dice could not have spared them. */
  #upTo(
    line: number,
    edits: readonly Proposed[],
    run: Run,
  ): Revision | Refusal {
    const { marks, chance, stretches, lastLine } = this.transcript;
    const secret = chance === "any"
      ? 0
      : marks.find(({ hidden }) => hidden)?.line ?? Infinity;
    const stop = line >= lastLine ? Infinity : line;
    // Text that a run never came to has not been removed.
    const isCutShort = run.output.length < stretches.length ||
      "cause" in run.ending && run.ending.status === undefined;
    const taken: Proposed[] = [];
    for (const edit of edits) {
      const wording = wordingOf(edit);
      const isKnown = edit.text !== undefined &&
        (!hasPicks(this.transcript) || keepsNumbers(edit)) &&
        (this.known.has(wording) ||
          taken.some((each) => wordingOf(each) === wording));
      const isPlain = !edit.isDoubtful && (edit.at < secret || isKnown);
      const isUnreached = isCutShort &&
        edit.stretch === run.output.length - 1 &&
        (edit.text === undefined || edit.isPrompt);
      if (isUnreached || edit.at > stop && (!isPlain || edit.problem)) break;
      if (edit.problem) {
        return {
          line: edit.at,
          cause: edit.problem,
          details: errorLines(run.errors),
        };
      }
      taken.push(edit);
    }
    // A mark that moves between two lines needs them both.
    const isSplit = (edit: Proposed): boolean =>
      edit.marks.some(({ piece: { mark } }) =>
        mark &&
        taken.includes(edit) !==
          taken.some(({ old }) => old?.number === mark.line)
      );
    while (taken.length < edits.length && edits.some(isSplit)) {
      taken.push(edits[taken.length]);
    }
    return this.#revised(taken);
  }

  async #runToLearnFrom(
    { transcript }: Revision,
    verdict: Verdict,
  ): Promise<Run> {
    // The other side of a pick may be spelt more like a line, but lack its draws.
    const misfit = (run: Run, stretch: number): number =>
      (weigh(this, run, stretch)?.cost ?? Infinity) +
      2 *
        propose(this, run, [], false).filter((edit) => edit.stretch === stretch)
          .flatMap(({ unshown }) => unshown).length;
    const run = await runToLearnFrom(
      this.#solver,
      transcript,
      verdict,
      this.tolerate,
      misfit,
    );
    return await this.#steered(run, false);
  }

  async #edits(run: Run, reorders: boolean = false): Promise<Proposed[]> {
    const edits = propose(this, run, [], reorders);
    const { chance } = this.transcript;
    const isSteady = chance === "fair" || chance === "own" ||
      "cause" in run.ending && !run.ending.status ||
      !edits.some(({ text }) => /\d/.test(text ?? ""));
    const varying: Spot[] = isSteady
      ? []
      : await varyingSpots(this.rerunner, this.rerunner.adopt(run));
    return varying.length > 0 ? propose(this, run, varying, reorders) : edits;
  }

  #revised(edits: readonly Proposed[]): Revision {
    const { transcript } = this;
    if (edits.length === 0) return { edits, rows: this.#rows, transcript };
    const rows = rewrite(this.#rows, transcript, edits);
    try {
      return {
        edits,
        rows,
        transcript: parseTranscript(textOfRows(rows), transcript.file),
      };
    } catch (error) {
      if (!(error instanceof TranscriptError)) throw error;
      const { line } = newRows(rows)[error.line - 1] ?? { line: 1 };
      throw new TranscriptError(
        transcript.file,
        line,
        `This cannot be rewritten, so nothing was changed. ${error.reason}`,
      );
    }
  }

  async verdict({ rows, transcript }: Revision): Promise<Verdict> {
    const text = textOfRows(rows);
    if (this.#verdicts.has(text)) return this.#verdicts.get(text)!;
    let verdict = await this.#solver.verdict(transcript, this.tolerate);
    // What was learned from text that is out of date must not condemn a draw.
    if (verdict.failure?.kind === "wrong-range") {
      verdict = await new DiceSolver(this.rerunner.program).verdict(
        transcript,
        this.tolerate,
      );
    }
    this.#verdicts.set(text, verdict);
    return verdict;
  }
}
