/**
 * Replays a transcript against somebody else's program, which may draw in any
 * order and waste as many draws as it likes.
 *
 * A pass means that each mark has a draw of its own, and that the text matched
 * in two runs whose other draws all differed. So a program that throws a kept
 * die again cannot pass by luck. A difference in the text is believed only when
 * every mark before it showed its value.
 *
 * @module
 */

import { compare, type Difference } from "../harness/compare.ts";
import type { Failure } from "../harness/failure.ts";
import { before, type Program, type Run } from "../harness/run.ts";
import type { Tolerance } from "../harness/tolerances.ts";
import type { Mark, Transcript } from "../harness/transcript.ts";
import {
  failureAt,
  judgeWithAdvice,
  type Verdict,
  verdictOn,
} from "../harness/verdict.ts";
import { Habits } from "./habits.ts";
import { claimsOf, GiveUp, keyOf, Lab, type Pin, type Pins } from "./lab.ts";
import { probe } from "./probe.ts";
import { couldBe, ownReading } from "./readings.ts";
import { notLinedUp, type Obstacle, trial } from "./trial.ts";
import { modulusFault, negativeFault } from "./unseen_range.ts";

/** Replays one transcript, and gives the first failure if there is one. */
export type Replayer = (
  transcript: Transcript,
  tolerate: readonly Tolerance[],
) => Promise<Failure | undefined>;

/** A verdict, or the first mark that stood in the way of one. */
type Attempt = Verdict & { readonly blockedAt?: Mark };

/** Makes a replayer that learns one program's habits as it goes. */
export function replayerFor(program: Program): Replayer {
  const habits = new Habits();
  return (transcript, tolerate) =>
    judgeWithAdvice(transcript, async (tolerate) => {
      const lab = new Lab(program, transcript, tolerate);
      try {
        return await lineUp(lab, habits);
      } catch (error) {
        if (!(error instanceof GiveUp)) throw error;
        const { run } = error;
        const obstacle = run.ending.kind === "limit"
          ? run.ending
          : notLinedUp("the program draws differently every time it is run.");
        const line = compare(transcript, run, tolerate)?.line;
        return blocked(lab, run, line ?? transcript.lastLine, obstacle);
      }
    }, tolerate);
}

async function lineUp(lab: Lab, habits: Habits): Promise<Verdict> {
  const { transcript, tolerate } = lab;
  const { marks } = transcript;
  if (transcript.chance === "own") {
    return verdictOn(transcript, await lab.runQueue(), tolerate);
  }

  const known = new Map<Mark, Pin>();
  if (!habits.wasteful || marks.some((mark) => mark.hidden)) {
    const run = await lab.runQueue();
    const queue = new Map(
      marks.slice(0, run.draws.length).map((
        mark,
        n,
      ) => [mark, { ...run.draws[n], reading: ownReading(mark) }]),
    );
    const attempt = await settle(lab, queue, known, run);
    if (!attempt.blockedAt) return confirmed(lab, queue, attempt);
  }

  // A probe reads only some faces, so the pin that it gives can prove wrong.
  const forTrial = new Set(marks.filter((mark) => mark.hidden));
  while (true) {
    const pins = habits.guess(transcript, known);
    const attempt = await settle(lab, pins, known);
    const { run, blockedAt } = attempt;
    if (!blockedAt) {
      if (!attempt.failure) {
        habits.wasteful ||= isWasteful(transcript, known, run);
      }
      return confirmed(lab, pins, attempt);
    }
    if (known.delete(blockedAt)) {
      if (forTrial.has(blockedAt)) {
        const reason = "the draw behind this number changes from run to run.";
        return blocked(lab, run, blockedAt.line, notLinedUp(reason));
      }
      forTrial.add(blockedAt);
    }

    const mark = marks.find((mark) => !known.has(mark))!;
    if (!forTrial.has(mark)) {
      const found = await probe(lab, known, mark, habits.readingOf(mark));
      for (const [each, pin] of found) {
        if (!forTrial.has(each)) known.set(each, pin);
      }
    }
    if (!known.has(mark)) {
      const result = await trial(lab, known, mark);
      if ("cause" in result) return blocked(lab, run, mark.line, result);
      known.set(mark, result);
    }
    habits.learn(transcript, known);
  }
}

/** Lets a verdict stand, unless a draw whose range cannot be seen is at fault. */
async function confirmed(
  lab: Lab,
  pins: Pins,
  verdict: Verdict,
): Promise<Verdict> {
  const { run, failure } = verdict;
  const fault = await (failure ? modulusFault : negativeFault)(lab, pins, run);
  return fault ? blocked(lab, run, fault[0].line, fault[1]) : verdict;
}

/** Tries some pins, of which only those in `known` have been proved. */
async function settle(
  lab: Lab,
  pins: Pins,
  known: Pins,
  firstRun?: Run,
): Promise<Attempt> {
  const { transcript, tolerate } = lab;
  const claims = claimsOf(pins);
  const judge = (run: Run): Attempt => {
    const difference = compare(transcript, run, tolerate);
    const blockedAt = difference
      ? suspectMark(lab, run, difference, known)
      : unfedMark(transcript, run, pins);
    return blockedAt
      ? { run, blockedAt }
      : verdictOn(transcript, run, tolerate);
  };

  const run = firstRun ?? await lab.run(pins);
  const attempt = judge(run);
  if (attempt.blockedAt || attempt.failure) return attempt;

  // Draws made after a final `...` was reached cannot have mattered.
  const spare = run.draws.find((draw) => !claims.has(keyOf(draw)));
  const tooLate = spare && transcript.openEnded &&
    !compare(transcript, before(spare, run), tolerate);
  if (!spare || tooLate) return attempt;

  // The queue had fillers of its own, so it needs both of the usual ones.
  return firstRun
    ? settle(lab, pins, known)
    : judge(await lab.run(pins, [], 1));
}

/** Finds a mark that may be to blame for a difference. */
function suspectMark(
  lab: Lab,
  run: Run,
  { line }: Difference,
  known: Pins,
): Mark | undefined {
  const shown = lab.shownIn(run);
  return lab.transcript.marks.find((mark) =>
    mark.line <= line &&
    (mark.hidden
      ? !known.has(mark) && (run.draws.length > 0 || !("cause" in run.ending))
      : (shown.get(mark) ?? mark.value) !== mark.value)
  );
}

/** Finds a mark whose draw was not made, or was from a range of another size. */
function unfedMark(
  { marks }: Transcript,
  run: Run,
  pins: Pins,
): Mark | undefined {
  const made = new Map(run.draws.map((draw) => [keyOf(draw), draw]));
  return marks.find((mark) => {
    const pin = pins.get(mark);
    const draw = pin && made.get(keyOf(pin));
    return !draw || !couldBe(draw, pin.reading[0]);
  });
}

/** Says whether the marks took anything but the first draws, in order. */
function isWasteful({ marks }: Transcript, known: Pins, run: Run): boolean {
  return marks.some((mark, n) =>
    known.has(mark) && keyOf(known.get(mark)!) !== keyOf(run.draws[n])
  );
}

function blocked(
  lab: Lab,
  run: Run,
  line: number,
  obstacle: Obstacle,
): Verdict {
  const { transcript, tolerate } = lab;
  const seen = verdictOn(transcript, run, tolerate).failure;
  if (!seen) {
    return {
      run,
      failure: failureAt(transcript, run, line, tolerate, obstacle),
    };
  }
  const place = seen.line <= line
    ? seen
    : failureAt(transcript, run, line, tolerate, obstacle);
  return { run, failure: { ...place, ...obstacle, rest: [], notes: [] } };
}
