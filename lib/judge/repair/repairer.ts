/**
 * Takes one program through its transcripts, past every fault that can be repaired.
 *
 * A change is admitted only where a replay stops, since later text may differ
 * because of the dice. What is reported comes from the last run alone, whose dice
 * the solver has verified, so a repair that was wrong costs time and nothing else.
 *
 * @module
 */

import { compare } from "../compare/compare.ts";
import type { Failure } from "../compare/failure.ts";
import type { Program, Run } from "../../transcript/run.ts";
import type { Tolerance } from "../../transcript/tolerances.ts";
import type { Transcript } from "../../transcript/transcript.ts";
import { type Verdict, verdictOn } from "../compare/verdict.ts";
import { DiceSolver } from "../../dice/dice_solver.ts";
import type { Change } from "../classify/changes.ts";
import { Comparison } from "./comparison.ts";
import { type Detour, detoursAt, endingAt, hasAsked } from "./detours.ts";
import { atItsDraw, misspeltIn, respelt } from "./wrong_draws.ts";
import { type Draft, draftOf, keyOf, redrafted } from "./draft.ts";
import { isLogic, kindOfStop } from "../fault.ts";
import { type Finding, findingOf } from "../group/findings.ts";
import { hasPicks, repairAndReplay, runToLearnFrom } from "./loop.ts";
import { type Reading, readingOf } from "./reading.ts";
import type { Roles } from "../classify/roles.ts";

/** How often one transcript is replayed in a new draft, and how many repairs need only one run. */
export const [MAX_REPLAYS, MAX_GUESSES] = [60, 300];

/** How many runs all of a program's repairs may take, and how many more for each transcript. */
export const [RUNS_TO_REPAIR, RUNS_PER_TRANSCRIPT] = [2000, 100];

export class Repairer {
  readonly #solver: DiceSolver;
  /** Overlooks the draws that are known to be wrong. What it learns would mislead the other. */
  readonly #lenient: DiceSolver;
  /** The slips and small faults that this program has been seen to make. */
  readonly #known = new Set<string>();
  /** Its own word for each of the suite's that it misspells. */
  readonly #spelling = new Map<string, string>();
  #isFaulty = false;
  /** Set once a draw too many has been seen to pass for a wrong value. */
  #drawsAgain = false;
  #isRepairing = false;
  #runsLeft = RUNS_TO_REPAIR;
  #guessesLeft = 0;

  /** The roles are not asked for while a program does everything right. */
  constructor(
    program: Program,
    readonly tolerate: readonly Tolerance[],
    readonly roles: () => Roles,
  ) {
    const counted: Program = (script) => {
      if (this.#isRepairing) this.#runsLeft--;
      return program(script);
    };
    [this.#solver, this.#lenient] = [
      new DiceSolver(counted),
      new DiceSolver(counted),
    ];
  }

  async read(transcript: Transcript): Promise<Reading> {
    this.#runsLeft += RUNS_PER_TRANSCRIPT;
    this.#guessesLeft = MAX_GUESSES;
    this.#isRepairing = false;
    let [replays, isSpent] = [0, false];
    const first = { ...draftOf(transcript), isCareful: this.#drawsAgain };
    let turn: { draft: Draft; verdict: Verdict } | undefined;
    const last = await repairAndReplay(
      this.#isFaulty ? await this.#guessed(first) : first,
      {
        keyOf,
        replay: (draft) => this.#verdict(draft),
        repair: async (draft, verdict) => {
          [this.#isFaulty, this.#isRepairing] = [true, true];
          if (turn && isOfOtherDraws(verdict)) return undefined;
          const next = await this.#repaired(draft, verdict);
          if (next && next.turns > draft.turns) turn = { draft, verdict };
          isSpent = Boolean(next) &&
            (++replays > MAX_REPLAYS || this.#runsLeft <= 0);
          return next && !isSpent ? await this.#guessed(next) : undefined;
        },
      },
    );
    // A run that has taken another way has other draws, and that is no second fault.
    const { draft, verdict } = turn && isOfOtherDraws(last.verdict)
      ? turn
      : last;
    if (
      !verdict.failure && draft.transcript === transcript && !draft.isExcused
    ) {
      return {
        original: transcript,
        transcript,
        run: verdict.run,
        findings: [],
      };
    }
    const comparison = this.#compared(draft, verdict.run);
    const reading = readingOf(transcript, draft, verdict, comparison, isSpent);
    for (const finding of reading.findings) {
      if (!isLogic(finding)) this.#known.add(finding.change ?? finding.id);
    }
    return reading;
  }

  async #verdict(draft: Draft): Promise<Verdict> {
    const { transcript } = draft;
    const verdict = await this.#solverFor(draft).verdict(
      transcript,
      this.tolerate,
    );
    const { failure, run } = verdict;
    if (failure?.kind !== "draws-left-over" || failure.site !== undefined) {
      return verdict;
    }
    // A program that never came to a line has not left out its draw.
    const text = verdictOn(transcript, run, this.tolerate);
    const { line = Infinity, spot } = text.failure ?? {};
    const steps = this.#compared(draft, run).stepsAt(spot?.stretch ?? -1);
    return line > failure.line || steps?.some(({ isOff }) => isOff)
      ? verdict
      : text;
  }

  #solverFor({ isExcused }: Draft): DiceSolver {
    return isExcused ? this.#lenient : this.#solver;
  }

  #compared(draft: Draft, run: Run): Comparison {
    // Where the dice choose the words, only a spelling is sure to come again.
    const isKnown = (change: Change): boolean =>
      !isLogic(change) &&
      (draft.admitted.has(change.id) || this.#known.has(change.id) &&
          (change.isPlain || !hasPicks(draft.base)));
    return new Comparison(draft.base, run, this.roles(), isKnown);
  }

  /** Makes the repairs that a single run is enough for, which spares the solver its searches. */
  async #guessed(start: Draft): Promise<Draft> {
    const solver = this.#solverFor(start);
    let latest: { base: Transcript; run: Run } | undefined;
    const { draft } = await repairAndReplay(start, {
      keyOf,
      replay: async ({ base, transcript }) => {
        if (latest?.base !== base) {
          latest = {
            base,
            run: await solver.glance(transcript, this.tolerate),
          };
        }
        return verdictOn(transcript, latest.run, this.tolerate);
      },
      repair: (draft, verdict) =>
        --this.#guessesLeft < 0
          ? Promise.resolve(undefined)
          : this.#mended(draft, verdict, "guess"),
    });
    return draft;
  }

  async #repaired(draft: Draft, verdict: Verdict): Promise<Draft | undefined> {
    const failure = verdict.failure!;
    const kind = kindOfStop(failure);
    if (failure.kind === "unsupported") return undefined;
    // A line of its own in every round looks like a round too many.
    if (failure.clue === "extra-round") {
      return this.#mended(draft, verdict, "known");
    }
    // What was guessed to be a wrong value may come of a draw too many.
    if (isOfOtherDraws(verdict) && draft.beforeGuessing) {
      return { ...draft.beforeGuessing, isCareful: true };
    }
    const run = kind === "limit" ? verdict.run : await runToLearnFrom(
      this.#solverFor(draft),
      draft.transcript,
      verdict,
      this.tolerate,
      (run, index) =>
        this.#compared(draft, run).stepsAt(index)?.flatMap(({ changes }) =>
          changes
        )
          .reduce((sum, { isPlain }) => sum + (isPlain ? 0.3 : 1), 0) ??
          Infinity,
    );
    const text = verdictOn(draft.transcript, run, this.tolerate);
    const isText = text.failure &&
      (kind !== "dice" || text.failure.line <= failure.line);
    const mended = isText &&
      await this.#mended(
        draft,
        text,
        kind === "dice" || kind === "doubt" ? "words" : "all",
      );
    return mended ||
      (kind === "dice" ? this.#excused(draft, verdict) : undefined);
  }

  /** Notes a draw that is wrong, and goes on as if it were not. */
  #excused(draft: Draft, verdict: Verdict): Draft | undefined {
    const { site, line, kind } = verdict.failure!;
    const finding = findingOf(
      atItsDraw(draft.transcript, verdict),
      draft.transcript,
      this.#compared(draft, verdict.run),
    );
    for (const [word, stray] of misspeltIn(verdict)) {
      this.#spelling.set(word, stray);
    }
    const { base, found } = respelt(draft.base, this.#spelling, finding);
    if (found.length > 0) return this.#rebased(draft, base, found);

    const { excused } = this.#lenient.profile;
    if (site === undefined || draft.isExcused && excused.has(site)) {
      return undefined;
    }
    excused.add(site);
    this.#drawsAgain ||= kind !== "wrong-range";
    // A value that is shown is known to have come out as it was marked.
    const isShown = kind === "wrong-range" &&
      !draft.base.marks.some((mark) => mark.hidden && mark.line === line);
    return {
      ...draft,
      found: [...draft.found, { ...finding, isTurn: !isShown }],
      isExcused: true,
      isCareful: draft.isCareful || !isShown,
      beforeGuessing: undefined,
    };
  }

  /**
   * Repairs the first difference of a run. `known` takes up no new change, a `guess`
   * only what other dice could not have spared, and `words` no fault of logic.
   */
  async #mended(
    draft: Draft,
    { run, failure }: Verdict,
    reach: "known" | "guess" | "words" | "all",
  ): Promise<Draft | undefined> {
    const { tolerate } = this;
    const comparison = this.#compared(draft, run);
    const stop = compare(draft.transcript, run, tolerate)!;
    const again = redrafted(draft, comparison);
    const next = compare(again.transcript, run, tolerate);
    const isPast = !next || next.stretch > stop.stretch ||
      next.line > stop.line ||
      next.stretch === stop.stretch &&
        next.match.printedAt > stop.match.printedAt;
    if (isPast) return again;
    if (reach === "known") return undefined;

    const index = next.stretch;
    if (reach === "guess" && (draft.isCareful || !comparison.isSteady(index))) {
      return undefined;
    }
    const from = reach === "guess"
      ? { ...again, beforeGuessing: draft.beforeGuessing ?? draft }
      : again;
    const admitting = (change: Change): Draft => {
      const admitted = new Set(draft.admitted).add(change.id);
      const turns = draft.turns +
        +(isLogic(change) && change.kind !== "wrong-value");
      const wider = { ...isLogic(change) ? from : again, admitted, turns };
      return redrafted(wider, this.#compared(wider, run));
    };
    const isNew = (change: Change): boolean =>
      !draft.admitted.has(change.id) && !comparison.isKnown(change);
    const isInStep = comparison.isInStep(index) || draft.doubted?.has(index);
    const steps = isInStep
      ? comparison.stepsAt(index)!
      : comparison.anchoredAt(index);
    const step = steps.find(({ isOff, changes }) =>
      isOff || changes.some(isNew)
    );
    if (step) {
      const change = step.changes.find(isNew);
      const isBarred = !change ||
        (step.isOff || reach === "words") && isLogic(change);
      return isBarred ? undefined : admitting(change);
    }

    const text = verdictOn(again.transcript, run, tolerate).failure ?? failure!;
    const finding = findingOf(text, again.transcript, comparison);
    const detours = isInStep
      ? [endingAt(comparison, index) ?? []].flat()
      : detoursAt(comparison, index, this.#pausesIn(draft));
    for (const detour of detours) {
      if (reach === "words" && !detour.kind) continue;
      const other = this.#rebased(from, detour.base, [
        onDetour(finding, detour),
      ]);
      if (detour.proof === undefined) return other;
      const tried = await this.#solverFor(draft).glance(detour.base, tolerate);
      if (this.#compared(other, tried).linesUp(detour.proof)) return other;
    }

    // A question that the suite does not have is most likely its own, in other words.
    const mayBeReworded = reach !== "guess" && !isInStep &&
      draft.base.stretches[index].input && index + 1 < run.output.length &&
      !hasAsked(comparison, index);
    if (!mayBeReworded) return undefined;
    const doubted = new Map(draft.doubted).set(index, finding);
    return await this.#mended({ ...again, doubted }, { run, failure }, reach);
  }

  #pausesIn({ found }: Draft): Set<string> {
    return new Set([...this.#known, ...found.map(({ id }) => id)]);
  }

  #rebased(draft: Draft, base: Transcript, found: Finding[]): Draft {
    return {
      ...draft,
      base,
      transcript: base,
      found: [...draft.found, ...found],
      turns: draft.turns +
        found.filter(isLogic).filter(({ isTurn }) => isTurn).length,
    };
  }
}

/** Says whether a run draws too much or too little, as against wrongly. */
function isOfOtherDraws({ failure }: Verdict): boolean {
  const kind = failure && kindOfStop(failure);
  return (kind === "dice" || kind === "doubt") &&
    failure!.kind !== "wrong-range";
}

function onDetour(finding: Finding, detour: Detour): Finding {
  const { kind = finding.kind, id, shape, dropped = [] } = detour;
  const failure = (): Failure => {
    const own = finding.failure();
    if (kind !== "pause" || own.kind === "extra-input") return own;
    const cause =
      "The program waits for input here, and the transcript has none.";
    return { ...own, kind: "extra-input", cause, rest: [] };
  };
  return {
    ...finding,
    ...id && { id, links: [id] },
    kind,
    wanted: dropped,
    shape,
    isTurn: isLogic({ kind }),
    failure,
  };
}
