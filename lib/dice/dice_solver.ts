/**
 * Replays a transcript against a program that may draw in any order, waste
 * draws, and show them as it likes. `docs/dice.md` has the method.
 *
 * @module
 */

import type { Failure } from "../judge/compare/failure.ts";
import { queueScript } from "../transcript/queue.ts";
import type { Program, Run } from "../transcript/run.ts";
import type { Tolerance } from "../transcript/tolerances.ts";
import { openingOf } from "../transcript/setup.ts";
import type { Transcript } from "../transcript/transcript.ts";
import {
  failureAt,
  judgeWithAdvice,
  type Verdict,
  verdictOn,
} from "../judge/compare/verdict.ts";
import type { Pairing, Solution } from "./pairing.ts";
import { ProgramProfile } from "./program_profile.ts";
import { remembering } from "./remembering.ts";
import { solve } from "./solve.ts";
import { DiceAttempt } from "./solve/attempt.ts";
import { Target } from "./target.ts";
import { floodsAfter, GiveUp, Rerunner, type Trace } from "./trace.ts";
import { overrunFault } from "./verify/extra_round.ts";
import { doubt, type DrawFault, notLinedUp } from "./verify/fault.ts";
import { Ownership } from "./verify/ownership.ts";
import { recurringFault } from "./verify/shown.ts";
import { verify } from "./verify/verify.ts";

/** Replays one transcript, and gives the first failure if there is one. */
export type Replayer = (
  transcript: Transcript,
  tolerate: readonly Tolerance[],
) => Promise<Failure | undefined>;

/** How many runs verifying may take, and how many more for each mark. */
const [TRIES_TO_VERIFY, TRIES_PER_MARK] = [2000, 100];

/** How much unmarked text a search may put right before the run so far is verified. */
const SEARCHES_BEFORE_A_LOOK = 3;

/** The reasons for leaving a whole run to a person. */
const UNMEASURED =
  "its draws could not all be measured. Can other dice make it loop for ever?";
const UNSTEADY =
  "the program prints something else each time, whatever its dice. Does it use the clock, or a random call that the checker cannot control?";
const UNSOLVED =
  "no dice that it tried make the program print this, though others might.";

/** Judges one program's runs, and learns how it draws as it goes. */
export class DiceSolver {
  readonly #remembering: Program;

  constructor(
    readonly program: Program,
    readonly profile: ProgramProfile = new ProgramProfile(),
  ) {
    this.#remembering = remembering(program);
  }

  async verdict(
    transcript: Transcript,
    tolerate: readonly Tolerance[],
  ): Promise<Verdict> {
    return isUnscripted(transcript)
      ? verdictOn(transcript, await this.glance(transcript, tolerate), tolerate)
      : await lineUp(this.#pairing(transcript, tolerate), this.program);
  }

  /** Makes one run, with the likeliest outcomes. */
  async glance(
    transcript: Transcript,
    tolerate: readonly Tolerance[],
  ): Promise<Run> {
    if (isUnscripted(transcript)) {
      return await this.#remembering(queueScript(transcript));
    }
    const attempt = new DiceAttempt(this.#pairing(transcript, tolerate));
    await attempt.start();
    return attempt.trace.run;
  }

  #pairing(transcript: Transcript, tolerate: readonly Tolerance[]): Pairing {
    const { profile, profile: { shuffles } } = this;
    const script = openingOf(transcript);
    const rerunner = new Rerunner(
      this.#remembering,
      script,
      tolerate,
      shuffles,
    );
    return { rerunner, target: new Target(transcript, tolerate), profile };
  }
}

/** Makes a replayer that also says which tolerances would turn a failure into a pass. */
export function replayerFor(
  program: Program,
  profile?: ProgramProfile,
): Replayer {
  const solver = new DiceSolver(program, profile);
  return (transcript, tolerate) =>
    judgeWithAdvice(
      transcript,
      (each) => solver.verdict(transcript, each),
      tolerate,
    );
}

function isUnscripted({ chance }: Transcript): boolean {
  return chance === "own" || chance === "fair";
}

/** `afresh` runs the program even for a script that it has had before. */
async function lineUp(pairing: Pairing, afresh: Program): Promise<Verdict> {
  const { rerunner, target } = pairing;
  const { chance, marks } = target.transcript;
  let solution!: Solution;
  let lookAt = chance === "any" ? Infinity : SEARCHES_BEFORE_A_LOOK;
  try {
    for await (solution of solve(pairing)) {
      rerunner.allow(TRIES_TO_VERIFY + TRIES_PER_MARK * marks.length);
      const known = await recurringFault(
        new Ownership(pairing, solution, false),
      );
      if (known) return faultVerdict(pairing, solution.trace, known);
      if (solution.searches < lookAt) continue;

      // A search can explain away any number of dice that should have been kept.
      lookAt *= 4;
      const fault = await verify(pairing, solution);
      const isStray = fault && "shownBy" in fault && !fault.unsure &&
        target.lead(fault.shownBy, solution.trace) < 0;
      if (isStray) return faultVerdict(pairing, solution.trace, fault);
    }
    return await judge(pairing, solution, afresh);
  } catch (error) {
    if (!(error instanceof GiveUp)) throw error;
    return doubted(pairing, solution.trace, UNMEASURED);
  }
}

/** Gives the verdict on the nearest run that could be found. */
async function judge(
  pairing: Pairing,
  solution: Solution,
  afresh: Program,
): Promise<Verdict> {
  const { rerunner, target, profile } = pairing;
  const { chance, marks } = target.transcript;
  const { trace, trace: { run } } = solution;
  const { difference, lineNumber, at } = target.progressOf(trace);
  const isStuck = run.ending.kind === "unsupported" ||
    run.ending.kind === "limit" && !floodsAfter(run, at.stretch);
  if (difference && isStuck) return textVerdict(pairing, trace);
  const fault = chance === "any" ? undefined : await verify(pairing, solution);
  if (!fault && !difference) return { run };

  // Nothing that was measured counts if the same script can give another run.
  const atMark = fault && "mark" in fault ? fault : undefined;
  const hasDrawn = chance === "any" || atMark ||
    marks.some(({ line }) => line <= lineNumber);
  for (let again = fault ? 3 : 1; hasDrawn && again > 0; again--) {
    const other = await afresh({ ...rerunner.script, outcomes: trace.given });
    if (target.differAlike(rerunner.adopt(other), trace)) continue;
    return atMark
      ? faultVerdict(pairing, trace, doubt(atMark.mark, UNSTEADY))
      : doubted(pairing, trace, UNSTEADY);
  }
  if (atMark?.measured) {
    const { mark, cause, measured: { choice, table } } = atMark;
    profile.bad.set(profile.nameOf(choice, mark), { table, cause });
  }

  // A fair draw of its own could have given this mark, had we found the way.
  const isUnsolved = chance !== "any" && target.wrongAtDifference(trace);
  const isNoWorse = fault && "shownBy" in fault &&
    target.lead(fault.shownBy, trace) >= 0;
  if (fault && !(isUnsolved && isNoWorse)) {
    return faultVerdict(pairing, trace, fault);
  }
  if (solution.gaveUp || isUnsolved) return doubted(pairing, trace, UNSOLVED);
  const overrun = overrunFault(pairing, trace);
  return overrun
    ? faultVerdict(pairing, trace, overrun)
    : textVerdict(pairing, trace);
}

/** After the first difference the dice are not the transcript's, so no more is told. */
function textVerdict({ target }: Pairing, { run }: Trace): Verdict {
  const { failure } = verdictOn(target.transcript, run, target.tolerate);
  if (!failure || run.draws.length === 0) return { run, failure };
  const isAftermath = "cause" in run.ending && failure.kind !== run.ending.kind;
  const errors = isAftermath ? [] : failure.errors;
  return { run, failure: { ...failure, rest: [], notes: [], errors } };
}

function doubted(pairing: Pairing, trace: Trace, reason: string): Verdict {
  const { transcript, tolerate } = pairing.target;
  const details = notLinedUp(reason);
  const { run, failure } = textVerdict(pairing, trace);
  if (failure) {
    return { run, failure: { ...failure, ...details, notes: [failure.cause] } };
  }
  const line = transcript.marks[0]?.line ?? 1;
  return { run, failure: failureAt(transcript, run, line, tolerate, details) };
}

function faultVerdict(
  pairing: Pairing,
  trace: Trace,
  fault: DrawFault,
): Verdict {
  const { transcript, tolerate } = pairing.target;
  if ("shownBy" in fault) {
    if (fault.unsure) return doubted(pairing, fault.shownBy, fault.note);
    const { run, failure } = textVerdict(pairing, fault.shownBy);
    const { cause = failure!.cause, clue, site, note } = fault;
    return { run, failure: { ...failure!, cause, clue, site, notes: [note] } };
  }
  const { mark, kind, cause, site, measured } = fault;
  const { run, failure } = textVerdict(pairing, trace);
  const texts = measured?.table.shown.map(([, text]) => text);
  return {
    run,
    faulty: texts && { mark, texts },
    failure: failure && failure.line <= mark.line
      ? { ...failure, kind, cause, site }
      : failureAt(transcript, run, mark.line, tolerate, {
        kind,
        cause,
        site,
        errors: [],
      }),
  };
}
