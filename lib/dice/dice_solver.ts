/**
 * Replays a transcript against a program that may draw in any order, waste
 * draws, and show them as it likes. `docs/architecture.md` has the method.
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
import { Attempt } from "./attempt.ts";
import { doubt, type DrawFault, notLinedUp } from "./fault.ts";
import { findShuffles } from "./find_shuffles.ts";
import { ProgramProfile } from "./program_profile.ts";
import type { Pairing, Solution } from "./pairing.ts";
import { recurringFault } from "./recurring.ts";
import { withoutRedraws } from "./redraws.ts";
import { overrunFault } from "./rounds.ts";
import { solve } from "./solve.ts";
import { Target } from "./target.ts";
import { floodsAfter, GiveUp, Rerunner, type Trace } from "./trace.ts";
import { verify } from "./verify.ts";

/** Replays one transcript, and gives the first failure if there is one. */
export type Replayer = (
  transcript: Transcript,
  tolerate: readonly Tolerance[],
) => Promise<Failure | undefined>;

/** How many runs verifying may take, and how many more for each mark. */
const [TRIES_TO_VERIFY, TRIES_PER_MARK] = [2000, 100];

/** How many of the draws before a fault are tried as ones that were thrown away. */
const MAX_SUSPECTS = 24;

/** How much unmarked text a search may put right before the run so far is verified. */
const SEARCHES_BEFORE_A_LOOK = 3;

/** Judges one program's runs, and learns its profile as it goes. */
export class DiceSolver {
  readonly #program: Program;
  /** The run of the latest glance, which the next replay would only make again. */
  #glanced?: { script: string; run: Run };

  constructor(
    readonly program: Program,
    readonly profile: ProgramProfile = new ProgramProfile(),
  ) {
    this.#program = (script) => {
      const glanced = this.#glanced;
      this.#glanced = undefined;
      return glanced && glanced.script === JSON.stringify(script)
        ? Promise.resolve(glanced.run)
        : program(script);
    };
  }

  async verdict(
    transcript: Transcript,
    tolerate: readonly Tolerance[],
  ): Promise<Verdict> {
    return isUnscripted(transcript)
      ? verdictOn(
        transcript,
        await this.#program(queueScript(transcript)),
        tolerate,
      )
      : await lineUp(this.#pairing(transcript, tolerate, this.#program));
  }

  /** Makes one run, with the likeliest outcomes. */
  async glance(
    transcript: Transcript,
    tolerate: readonly Tolerance[],
  ): Promise<Run> {
    const program: Program = async (script) => {
      const run = await this.#program(script);
      this.#glanced = { script: JSON.stringify(script), run };
      return run;
    };
    if (isUnscripted(transcript)) return await program(queueScript(transcript));
    const attempt = new Attempt(this.#pairing(transcript, tolerate, program));
    await attempt.start();
    return attempt.trace.run;
  }

  #pairing(
    transcript: Transcript,
    tolerate: readonly Tolerance[],
    program: Program,
  ): Pairing {
    const { profile } = this;
    return {
      rerunner: new Rerunner(
        program,
        openingOf(transcript),
        tolerate,
        profile.shuffles,
      ),
      target: new Target(transcript, tolerate),
      profile,
    };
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

async function lineUp(pairing: Pairing): Promise<Verdict> {
  const { rerunner, target } = pairing;
  const allowVerifying = (): void => {
    rerunner.budget = rerunner.tries + TRIES_TO_VERIFY +
      TRIES_PER_MARK * target.transcript.marks.length;
  };
  let solution!: Solution;
  let lookAt = SEARCHES_BEFORE_A_LOOK;
  try {
    for await (solution of solve(pairing)) {
      allowVerifying();
      let fault = await recurringFault(pairing, solution);
      // A search can explain away any number of dice that should have been kept.
      if (
        !fault && solution.searches >= lookAt &&
        target.transcript.chance !== "any"
      ) {
        lookAt *= 4;
        fault = await verifyWhole(pairing, solution);
        const isStray = fault && "shownBy" in fault && !fault.unsure &&
          target.lead(fault.shownBy, solution.trace) < 0;
        if (!isStray) continue;
      }
      if (fault) return faultVerdict(pairing, solution.trace, fault);
    }
    return await judge(pairing, solution);
  } catch (error) {
    if (!(error instanceof GiveUp)) throw error;
    return doubted(
      pairing,
      solution.trace,
      "its draws could not all be measured. Can other dice make it loop for ever?",
    );
  }
}

/** Gives the verdict on the nearest run that could be found. */
async function judge(pairing: Pairing, solution: Solution): Promise<Verdict> {
  const { rerunner, target, profile } = pairing;
  const { chance, marks } = target.transcript;
  const { trace } = solution;
  const { difference } = target.progressOf(trace);
  const { kind } = trace.run.ending;
  const isStuck = kind === "unsupported" ||
    kind === "limit" && !floodsAfter(trace.run, difference?.stretch ?? 0);
  if (difference && isStuck) {
    return textVerdict(pairing, trace);
  }
  const fault = chance === "any"
    ? undefined
    : await verifyWhole(pairing, solution);
  if (!fault && !difference) return { run: trace.run };

  // Nothing that was measured counts if the same script can give another run.
  const atMark = fault && "mark" in fault ? fault : undefined;
  const line = atMark?.mark.line ?? difference?.line ?? Infinity;
  const hasDrawn = chance === "any" || marks.some((mark) => mark.line <= line);
  for (let again = !hasDrawn ? 0 : fault ? 3 : 1; again > 0; again--) {
    if (
      target.signatureOf(await rerunner.vary(trace, [])) ===
        target.signatureOf(trace)
    ) continue;
    const reason =
      "the program prints something else each time, whatever its dice. Does it use the clock, or a random call that cannot be scripted?";
    return atMark
      ? faultVerdict(pairing, trace, doubt(atMark.mark, reason))
      : doubted(pairing, trace, reason);
  }
  if (atMark?.measured) {
    const { choice, table } = atMark.measured;
    profile.bad.set(profile.nameOf(choice, atMark.mark), {
      table,
      cause: atMark.cause,
    });
  }

  // A fair draw of its own could have given this mark, had we found the way.
  const isUnsolved = chance !== "any" &&
    target.wrongAtDifference(trace) !== undefined;
  const isNoWorse = fault && "shownBy" in fault &&
    target.lead(fault.shownBy, trace) >= 0;
  if (fault && !(isUnsolved && isNoWorse)) {
    return faultVerdict(pairing, trace, fault);
  }
  if (solution.gaveUp || isUnsolved) {
    return doubted(
      pairing,
      trace,
      "no outcomes were found that make the program print this, though there may be some.",
    );
  }
  const overrun = overrunFault(pairing, trace);
  return overrun
    ? faultVerdict(pairing, trace, overrun)
    : textVerdict(pairing, trace);
}

/**
 * A fault stands only if it is found again with nothing taken on trust, and with
 * shuffles and draws that are made again, which are not fair one by one, undone.
 */
async function verifyWhole(
  pairing: Pairing,
  solution: Solution,
): Promise<DrawFault | undefined> {
  const { rerunner, target } = pairing;
  const fault = await verify(pairing, solution);
  if (!fault) return undefined;
  let trace = await findShuffles(rerunner, solution.trace, target.sizes);
  const last = "mark" in fault
    ? fault.mark.stretch
    : target.progressOf(fault.shownBy).at.stretch;
  const suspects = trace.run.draws.filter(({ stretch }) => stretch <= last)
    .slice(-MAX_SUSPECTS);
  trace = await withoutRedraws(
    rerunner,
    trace,
    (each) => target.signatureOf(each),
    suspects,
  );
  return await verify(pairing, { ...solution, trace }, false);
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
  return {
    run,
    failure: failure
      ? { ...failure, ...details, notes: [failure.cause] }
      : failureAt(
        transcript,
        run,
        transcript.marks[0]?.line ?? 1,
        tolerate,
        details,
      ),
  };
}

function faultVerdict(
  pairing: Pairing,
  trace: Trace,
  fault: DrawFault,
): Verdict {
  const { transcript, tolerate } = pairing.target;
  if ("shownBy" in fault) {
    if (fault.unsure) {
      return doubted(pairing, fault.shownBy, fault.notes[0]);
    }
    const { run, failure } = textVerdict(pairing, fault.shownBy);
    const { cause = failure!.cause, clue, site, notes } = fault;
    return { run, failure: { ...failure!, cause, clue, site, notes } };
  }
  const { mark, kind, cause, site } = fault;
  const details = { kind, cause, site };
  const { run, failure } = textVerdict(pairing, trace);
  const texts = fault.measured?.table.shown.map(([, text]) => text);
  return {
    run,
    faulty: texts && { mark, texts },
    failure: failure && failure.line <= mark.line
      ? { ...failure, ...details }
      : {
        ...failureAt(transcript, run, mark.line, tolerate, details),
        errors: [],
      },
  };
}
