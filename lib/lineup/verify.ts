/**
 * Step 4, verify: each marked draw has a draw of its own, with the marked values
 * in fair shares, and no other draw changes the text. Of a run that differs,
 * only the part before the difference is looked at.
 *
 * @module
 */

import type { Mark } from "../harness/transcript.ts";
import type { Choice } from "./choices.ts";
import { doubt, type Fault } from "./fault.ts";
import { movers, otherwise } from "./influence.ts";
import { Gauge } from "./measure.ts";
import type { Pairing, Solution } from "./pairing.ts";
import { drawAt } from "./shares.ts";
import { handAround } from "./sorted.ts";
import { isAtDifference, type Located, order } from "./target.ts";
import type { Trace } from "./trace.ts";
import { HiddenProof, isBound } from "./verify_hidden.ts";
import { ShownProof } from "./verify_shown.ts";

/** How many more choices than hidden marks are followed up. */
const MAX_STRAYS = 10;

export async function verify(
  pairing: Pairing,
  solution: Solution,
  trusting: boolean = true,
): Promise<Fault | undefined> {
  const { tracer, target } = pairing;
  const { trace, feeds } = solution;
  const progress = target.progressOf(trace);
  const { at, difference } = progress;

  const proof = new ShownProof(pairing, solution, trusting);
  const located = target.locate(trace);
  const isBehind = (each: Located): boolean => {
    const { stretch, row, end } = each.spot;
    return order([stretch, row, end], [at.stretch, at.row, at.start]) <= 0 ||
      isAtDifference(each, progress);
  };
  const fault = await proof.faultIn(located.filter(isBehind));
  if (fault) return fault;

  // A picture that cannot be drawn is explained by the mark that follows it.
  const next = solution.gaveUp &&
    located.find((each) => !isBehind(each) && each.spot.stretch === at.stretch);
  const later = next ? await proof.faultIn([next]) : undefined;
  if (later && "kind" in later && later.kind === "wrong-range") return later;

  const hidden = target.transcript.marks.filter((mark) =>
    mark.hidden && mark.line <= (difference?.line ?? Infinity) ||
    proof.unseen.includes(mark)
  );
  const rest = trace.before(at).filter(({ key }) => !proof.owners.has(key));
  // A deck passes its order on to the next shuffle or pick, and that is no fault.
  const shuffles = trace.choices.some(({ deck }) => deck);
  const spoils = (other: Trace): boolean =>
    target.lead(other, trace) < 0 &&
    !(shuffles && target.wrongAtDifference(other));
  const matters = (other: Trace): boolean =>
    spoils(other) ||
    hidden.length > 0 && target.lead(other, trace) >= 0 &&
      target.signatureOf(other) !== target.signatureOf(trace);

  // Most often the solver's guess was right, and the other draws were wasted.
  const guessed = new Set(hidden.flatMap((mark) => {
    const choice = feeds.has(mark) && trace.at(feeds.get(mark)![0].address);
    return choice && !proof.owners.has(choice.key) && isBound(choice, mark)
      ? [choice]
      : [];
  }));
  const spare = rest.filter((choice) => !guessed.has(choice));
  let isSettled = guessed.size === hidden.length;
  // Two changes to a sum can cancel out, but not in two ways.
  for (
    const way of spare.length === 0 ? [] : hidden.length > 0 ? [0, 1, 2] : [0]
  ) {
    isSettled &&= !matters(await tracer.vary(trace, otherwise(spare, way)));
  }
  if (isSettled) {
    return await new HiddenProof(pairing, trace).faultIn(hidden, [...guessed]);
  }
  if (trusting && proof.owners.size > 0) {
    return await verify(pairing, solution, false);
  }

  const mattering: Choice[] = [];
  for await (const choice of movers(tracer, trace, rest, matters)) {
    if (mattering.push(choice) > hidden.length + MAX_STRAYS) break;
  }
  const evidence = new Map<Choice, Trace>();
  if (mattering.length > hidden.length) {
    for (const choice of mattering) {
      const other = await spoiling(pairing, trace, choice);
      if (other) evidence.set(choice, other);
    }
  }
  const needed =
    evidence.size >= hidden.length && mattering.length > hidden.length
      ? [...evidence.keys()]
      : mattering;
  // A hidden draw that made no difference to this run is a draw all the same.
  const idle = new Set(
    [...guessed].filter((choice) => !needed.includes(choice)).slice(
      0,
      Math.max(0, hidden.length - needed.length),
    ),
  );
  const hiddenProof = new HiddenProof(pairing, trace);
  const { pairs } = hiddenProof;
  const wrong = await hiddenProof.faultIn(
    hidden,
    rest.filter((choice) => needed.includes(choice) || idle.has(choice)),
  );
  const isShort = !difference && rest.length < hidden.length;
  if (wrong && "cause" in wrong && isShort) {
    return {
      ...wrong,
      cause: `${wrong.cause} ${tooFew(rest.length, hidden.length)}`,
    };
  }
  if (wrong) return wrong;

  const stray = [...evidence].find(([choice]) =>
    ![...pairs.values()].includes(choice)
  );
  // A picture, or a total, may show a draw before the line that marks it.
  const isEarly = difference &&
    target.transcript.marks.some((mark) =>
      !mark.hidden && mark.line >= difference.line && stray &&
      mark.stretch <= stray[0].stretch + 1
    );
  if (stray && !isEarly) {
    const [choice, shownBy] = stray;
    const note = `${
      drawAt(choice)
    } changes this, but the transcript has no draw here. Is something drawn again that should be kept?`;
    // In a sorted hand, a die that is thrown again moves the marked ones along.
    const spot = target.wrongAtDifference(shownBy)?.spot;
    const isAtMark = spot &&
      [shownBy, trace].some(({ page }) => handAround(page, spot).length < 3);
    const isPicked = [...pairs].some(([mark, each]) =>
      mark.words || !isBound(each, mark)
    );
    return { shownBy, note, unsure: isAtMark || isPicked };
  }
  const unfed = hidden.find((mark) => !pairs.has(mark));
  return unfed && unfedFault(trace, unfed, isShort);
}

/** Finds a run that one choice spoils, other than by being drawn again. */
async function spoiling(
  { tracer, target }: Pairing,
  base: Trace,
  choice: Choice,
): Promise<Trace | undefined> {
  const gauge = new Gauge(tracer, base, choice);
  for (const way of [0, 1, 2]) {
    const [[, outcome]] = otherwise([choice], way);
    const trace = await gauge.run(outcome);
    if (target.lead(trace, base) < 0 && gauge.extraDraws(trace) === 0) {
      return trace;
    }
  }
  return undefined;
}

function unfedFault(
  { run }: Trace,
  mark: Mark,
  isShort: boolean,
): Fault | undefined {
  if (run.draws.length === 0 && (isShort || run.ending.kind === "finished")) {
    return doubt(mark, "the program made no random call that can be scripted.");
  }
  const cause = "The program made no draw of its own for this one.";
  return isShort ? { mark, kind: "draws-left-over", cause } : undefined;
}

function tooFew(made: number, marked: number): string {
  return `The program makes ${made} such ${
    made === 1 ? "draw" : "draws"
  } where ${marked} belong.`;
}
