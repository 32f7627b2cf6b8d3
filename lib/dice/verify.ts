/**
 * Step 4, verify: each marked draw has a draw of its own, with the marked values
 * in fair shares, and no other draw changes the text. Of a run that differs,
 * only the part before the difference is looked at.
 *
 * @module
 */

import type { Mark } from "../transcript/transcript.ts";
import type { Choice } from "./choices.ts";
import { doubt, type DrawFault } from "./fault.ts";
import { movers, otherwise } from "./influence.ts";
import { Joiner } from "./joins.ts";
import { Gauge } from "./measure.ts";
import { Ownership } from "./ownership.ts";
import type { Pairing, Solution } from "./pairing.ts";
import { overrunFault } from "./rounds.ts";
import { drawAt } from "./shares.ts";
import { handAround } from "./sorted.ts";
import { isAtDifference, type Located, order } from "./target.ts";
import type { Trace } from "./trace.ts";
import { HiddenProof, isBound } from "./verify_hidden.ts";
import { shownFault } from "./verify_shown.ts";

/** How many more choices than hidden marks are followed up. */
const MAX_STRAYS = 10;

/** With `trusting`, what was proved of the program before is not proved again. */
export async function verify(
  pairing: Pairing,
  solution: Solution,
  trusting: boolean = true,
): Promise<DrawFault | undefined> {
  const { target } = pairing;
  const { trace } = solution;
  const proof = new Ownership(pairing, solution, trusting);
  const fault = await marksFault(proof);
  if (fault) return fault;

  const { at, difference } = target.progressOf(trace);
  const hidden = target.transcript.marks.filter((mark) =>
    mark.hidden && mark.line <= (difference?.line ?? Infinity) ||
    proof.unseen.includes(mark)
  );
  const rest = trace.before(at).filter(({ key }) => !proof.owners.has(key));
  const single = await unownedFault(proof, hidden, rest);
  if (!single || trusting) return single;
  const joined = await new Joiner(pairing, trace).join(hidden, rest);
  return joined.length < rest.length
    ? await unownedFault(proof, hidden, joined)
    : single;
}

/** Checks that the choices which feed no shown mark are hidden ones, or wasted. */
async function unownedFault(
  proof: Ownership,
  hidden: readonly Mark[],
  rest: readonly Choice[],
): Promise<DrawFault | undefined> {
  const { pairing, solution, trusting, base: trace } = proof;
  const { target } = pairing;
  // A deck passes its order on to the next shuffle or pick, and that is no fault.
  const shuffles = trace.choices.some(({ deck }) => deck);
  const matters = (other: Trace): boolean =>
    target.lead(other, trace) < 0
      ? !(shuffles && target.wrongAtDifference(other))
      : hidden.length > 0 &&
        target.signatureOf(other) !== target.signatureOf(trace);

  // Most often the solver's guess was right, and the other draws were wasted.
  const isJoined = rest.some(({ parts }) => parts);
  const guessed = new Set((isJoined ? [] : hidden).flatMap((mark) => {
    const [choice] = proof.beliefAbout(mark);
    return choice && !proof.owners.has(choice.key) && isBound(choice, mark)
      ? [choice]
      : [];
  }));
  let spare = rest.filter((choice) => !guessed.has(choice));
  if (spare.length > 0 && target.isOverBefore(trace, spare[0])) spare = [];
  let isSettled = guessed.size === hidden.length;
  // Changes to the dice of a sum can cancel out, but not in three ways.
  const ways = spare.length === 0 ? [] : hidden.length > 0 ? [0, 1, 2] : [0];
  for (const way of ways) {
    if (!isSettled) break;
    const other = await pairing.rerunner.vary(trace, otherwise(spare, way));
    isSettled = !matters(other);
    // An outcome that is thrown away may be drawn again as the very same one.
    const isRedrawn = other.run.draws.length !== trace.run.draws.length;
    if (isRedrawn && ways.length === 1) ways.push(1, 2);
  }
  if (isSettled) {
    return await new HiddenProof(pairing, trace).faultIn(hidden, [...guessed]);
  }
  if (trusting && proof.owners.size > 0) {
    return await verify(pairing, solution, false);
  }

  const mattering: Choice[] = [];
  for await (const choice of movers(pairing.rerunner, trace, rest, matters)) {
    if (mattering.push(choice) > hidden.length + MAX_STRAYS) break;
  }
  return await restFault(pairing, trace, hidden, { rest, mattering, guessed });
}

/** Checks the shown marks up to the difference, and any that may explain it. */
async function marksFault(proof: Ownership): Promise<DrawFault | undefined> {
  const { pairing: { target }, solution: { trace, gaveUp } } = proof;
  const progress = target.progressOf(trace);
  const { at } = progress;
  const located = target.locate(trace);
  const isBehind = (each: Located): boolean => {
    const { stretch, row, end } = each.spot;
    return order([stretch, row, end], [at.stretch, at.row, at.start]) <= 0 ||
      isAtDifference(each, progress);
  };
  const fault = await shownFault(proof, located.filter(isBehind));
  if (fault || !gaveUp) return fault;

  // A picture that cannot be drawn is explained by the mark that follows it.
  const next = located.find((each) =>
    !isBehind(each) && each.spot.stretch === at.stretch
  );
  const later = next && await shownFault(proof, [next]);
  return later && "kind" in later && later.kind === "wrong-range"
    ? later
    : undefined;
}

/** The choices that feed no shown mark: all, those that matter, and the solver's guesses. */
interface Unowned {
  readonly rest: readonly Choice[];
  readonly mattering: readonly Choice[];
  readonly guessed: ReadonlySet<Choice>;
}

/** Gives the hidden marks their choices, and finds any of either that is left over. */
async function restFault(
  pairing: Pairing,
  trace: Trace,
  hidden: readonly Mark[],
  { rest, mattering, guessed }: Unowned,
): Promise<DrawFault | undefined> {
  const { difference } = pairing.target.progressOf(trace);
  const spoilt = new Map<Choice, Trace>();
  for (const choice of mattering.length > hidden.length ? mattering : []) {
    const other = await spoiling(pairing, trace, choice);
    if (other) spoilt.set(choice, other);
  }
  const needed = new Set(
    mattering.length > hidden.length && spoilt.size >= hidden.length
      ? spoilt.keys()
      : mattering,
  );
  // A hidden draw that made no difference to this run is a draw all the same.
  for (
    const choice of [
      ...guessed,
      ...rest.toSorted((a, b) => b.count - a.count),
    ]
  ) {
    if (needed.size < hidden.length) needed.add(choice);
  }

  const proof = new HiddenProof(pairing, trace);
  const fault = await proof.faultIn(
    hidden,
    rest.filter((choice) => needed.has(choice)),
  );
  const isShort = !difference && rest.length < hidden.length;
  if (fault && "mark" in fault && isShort) {
    return {
      ...fault,
      cause: `${fault.cause} ${tooFew(rest.length, hidden.length)}`,
    };
  }
  const paired = new Set(proof.pairs.values());
  const stray = [...spoilt].find(([choice]) => !paired.has(choice));
  const unfed = hidden.find((mark) => !proof.pairs.has(mark));
  return fault ?? (stray && strayFault(proof, ...stray)) ??
    (unfed && unfedFault(trace, unfed, isShort));
}

/** Blames a choice that has no mark and yet changes the text, as `shownBy` shows. */
function strayFault(
  { pairing, base, pairs }: HiddenProof,
  choice: Choice,
  shownBy: Trace,
): DrawFault | undefined {
  const { target, profile } = pairing;
  const { difference } = target.progressOf(base);
  // A picture, or a total, may show a draw before the line that marks it.
  const isEarly = difference &&
    target.transcript.marks.some((mark) =>
      !mark.hidden && mark.line >= difference.line &&
      mark.stretch <= choice.stretch + 1
    );
  if (isEarly || profile.excused.has(choice.site)) return undefined;

  const { site } = choice;
  const overrun = overrunFault(pairing, shownBy, choice);
  if (overrun) return overrun;
  const note = `${
    drawAt(choice)
  } changes this, but the transcript has no draw here. Is something drawn again that should be kept?`;
  // In a sorted hand, a die that is thrown again moves the marked ones along.
  const spot = target.wrongAtDifference(shownBy)?.spot;
  const isAtMark = spot &&
    [shownBy, base].some(({ page }) => handAround(page, spot).length < 3);
  const isPicked = [...pairs].some(([mark, each]) =>
    mark.words || !isBound(each, mark)
  );
  return {
    shownBy,
    notes: [note],
    clue: "stray-draw",
    site,
    unsure: isAtMark || isPicked,
  };
}

/** Finds a run that one choice spoils, other than by being drawn again. */
async function spoiling(
  { rerunner, target }: Pairing,
  base: Trace,
  choice: Choice,
): Promise<Trace | undefined> {
  const gauge = new Gauge(rerunner, base, choice);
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
): DrawFault | undefined {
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
