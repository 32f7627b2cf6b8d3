/**
 * Step 4, verify: each marked draw has a draw of its own, with the marked values
 * in fair shares, and no other draw changes the text. Of a run that differs,
 * only the part before the difference is looked at.
 *
 * @module
 */

import type { Mark } from "../../transcript/transcript.ts";
import { areTogether, type Choice } from "../choices.ts";
import { findShuffles } from "../find_shuffles.ts";
import { movers, otherwise } from "../influence.ts";
import { Gauge } from "../measure.ts";
import type { Pairing, Solution } from "../pairing.ts";
import { withoutRedraws } from "../redraws.ts";
import { handAround } from "../sorted.ts";
import { isAtDifference, isBehind, type MarkSpot } from "../target.ts";
import type { Trace } from "../trace.ts";
import { overrunFault } from "./extra_round.ts";
import { doubt, drawAt, type DrawFault, NO_CALL } from "./fault.ts";
import { HiddenProof, isBound } from "./hidden.ts";
import { Joiner } from "./joins.ts";
import { Ownership } from "./ownership.ts";
import { shownFault } from "./shown.ts";
import { measureHidden } from "./hidden_tables.ts";

/** How many more choices than hidden marks are followed up. */
const MAX_STRAYS = 10;

/** How many of the draws before a fault are tried as ones that were thrown away. */
const MAX_SUSPECTS = 24;

/**
 * A fault stands only if it is found again with nothing taken on trust, and with
 * shuffles and draws that are made again, which are not fair one by one, undone.
 */
export async function verify(
  pairing: Pairing,
  solution: Solution,
): Promise<DrawFault | undefined> {
  const { rerunner, target } = pairing;
  const fault = await firstFault(new Ownership(pairing, solution, true));
  if (!fault) return undefined;
  const decked = await findShuffles(rerunner, solution.trace, target.sizes);
  const { stretch } = "mark" in fault
    ? fault.mark
    : target.progressOf(fault.shownBy).at;
  const suspects = decked.run.draws.filter((draw) => draw.stretch <= stretch)
    .slice(-MAX_SUSPECTS);
  const trace = await withoutRedraws(
    rerunner,
    decked,
    target.signatureOf,
    suspects,
  );
  return await firstFault(
    new Ownership(pairing, { ...solution, trace }, false),
  );
}

async function firstFault(proof: Ownership): Promise<DrawFault | undefined> {
  const fault = await marksFault(proof);
  if (fault) return fault;

  const { base, pairing, pairing: { target } } = proof;
  const { at, lineNumber } = target.progressOf(base);
  const hidden = target.transcript.marks.filter((mark) =>
    mark.hidden && mark.line <= lineNumber || proof.unseen.includes(mark)
  );
  const rest = base.before(at).filter(proof.isFree);
  const guessed = new Set(hidden.flatMap((mark) => {
    const [choice] = proof.beliefAbout(mark);
    return choice && proof.isFree(choice) && isBound(choice, mark)
      ? [choice]
      : [];
  }));
  // Most often the solution's guess was right, and the other draws were wasted.
  const spare = rest.filter((choice) => !guessed.has(choice));
  const isGuessed = guessed.size === hidden.length;
  const isSettled = isGuessed && await areWasted(proof, spare, hidden);
  // A draw that matters may feed a mark whose own was taken on trust.
  if (isGuessed && !isSettled && proof.trusting && proof.owners.size > 0) {
    return await firstFault(new Ownership(pairing, proof.solution, false));
  }
  const single = isSettled
    ? await new HiddenProof(proof).faultIn(hidden, [...guessed])
    : await restFault(proof, hidden, rest, guessed);
  if (!single || proof.trusting) return single;
  const joined = await new Joiner(pairing, base).join(hidden, rest);
  return joined.length < rest.length
    ? await restFault(proof, hidden, joined, new Set())
    : single;
}

/** Checks the shown marks up to the difference, and any that may explain it. */
async function marksFault(proof: Ownership): Promise<DrawFault | undefined> {
  const { base, pairing: { target }, solution: { gaveUp } } = proof;
  const progress = target.progressOf(base);
  const marks = target.locate(base);
  const isDue = (each: MarkSpot): boolean =>
    isBehind(each, progress) || isAtDifference(each, progress);
  const fault = await shownFault(proof, marks.filter(isDue));
  if (fault || !gaveUp) return fault;

  // A picture that cannot be drawn is explained by the mark that follows it.
  const next = marks.find((each) =>
    !isDue(each) && each.spot.stretch === progress.at.stretch
  );
  const later = next && await shownFault(proof, [next]);
  return later?.kind === "wrong-range" ? later : undefined;
}

/** Says whether another run shows that some changed choices have a say in the text. */
function isMoved(
  { base, pairing: { target } }: Ownership,
  other: Trace,
  hidden: readonly Mark[],
): boolean {
  if (target.lead(other, base) >= 0) {
    return hidden.length > 0 && !target.differAlike(other, base);
  }
  // A deck passes its order on to the next shuffle or pick, and that is no fault.
  return !(base.choices.some(({ deck }) => deck) &&
    target.wrongAtDifference(other));
}

/** Changes some choices all at once, to see that none of them matters. */
async function areWasted(
  proof: Ownership,
  spare: readonly Choice[],
  hidden: readonly Mark[],
): Promise<boolean> {
  const { base, pairing: { rerunner, target } } = proof;
  if (spare.length === 0 || target.isOverBefore(base, spare[0])) return true;
  for (const way of [0, 1, 2]) {
    const other = await rerunner.vary(base, otherwise(spare, way));
    if (isMoved(proof, other, hidden)) return false;
    // One way is enough, unless changes to the dice of a sum may have cancelled out,
    // or an outcome that was thrown away was drawn again as the very same one.
    const isRedrawn = other.run.draws.length !== base.run.draws.length;
    if (way === 0 && hidden.length === 0 && !isRedrawn) break;
  }
  return true;
}

/** Gives the hidden marks their choices, and finds any of either that is left over. */
async function restFault(
  shown: Ownership,
  hidden: readonly Mark[],
  rest: readonly Choice[],
  guessed: ReadonlySet<Choice>,
): Promise<DrawFault | undefined> {
  const { base, pairing, pairing: { rerunner, target } } = shown;
  const moved = (other: Trace): boolean => isMoved(shown, other, hidden);
  const spoilt = new Map<Choice, Trace>();
  const [mattering, shifting]: Choice[][] = [[], []];
  for await (const choice of movers(rerunner, base, rest, moved)) {
    const other = await firstMoved(pairing, base, choice, moved);
    (other ? mattering : shifting).push(choice);
    if (mattering.length > hidden.length + MAX_STRAYS) break;
    if (shifting.length > 2 * hidden.length + MAX_STRAYS) break;
  }
  const isSpoilt = (other: Trace): boolean => target.lead(other, base) < 0;
  for (const choice of mattering.length > hidden.length ? mattering : []) {
    const other = await firstMoved(pairing, base, choice, isSpoilt);
    if (other) spoilt.set(choice, other);
  }
  const needed = new Set(
    spoilt.size >= hidden.length ? spoilt.keys() : mattering,
  );
  // A hidden draw that made no difference to this run is a draw all the same.
  const likeliest = (choices: readonly Choice[]): Choice[] =>
    choices.toSorted((a, b) =>
      +guessed.has(b) - +guessed.has(a) || b.count - a.count
    );
  for (const choice of [...likeliest(shifting), ...likeliest(rest)]) {
    if (needed.size < hidden.length) needed.add(choice);
  }

  const proof = new HiddenProof(shown);
  const fault = await proof.faultIn(
    hidden,
    rest.filter((choice) => needed.has(choice)),
  );
  const isShort = !target.progressOf(base).difference &&
    rest.length < hidden.length;
  if (fault && "mark" in fault && isShort) {
    const draws = `${rest.length} such ${rest.length === 1 ? "draw" : "draws"}`;
    const tooFew = `The program makes ${draws} where ${hidden.length} belong.`;
    return { ...fault, cause: `${fault.cause} ${tooFew}` };
  }
  const paired = new Set(proof.pairs.values());
  const stray = [...spoilt].find(([choice]) => !paired.has(choice));
  const unfed = hidden.find((mark) => !proof.pairs.has(mark));
  return fault ?? (stray && await strayFault(proof, ...stray)) ??
    (unfed && unfedFault(base, unfed, isShort));
}

/** Finds a run that one choice has `moved`, other than by shifting the draws after it. */
async function firstMoved(
  { rerunner }: Pairing,
  base: Trace,
  choice: Choice,
  moved: (other: Trace) => boolean,
): Promise<Trace | undefined> {
  const gauge = new Gauge(rerunner, base, choice);
  for (const way of [0, 1, 2]) {
    const trace = await rerunner.vary(base, otherwise([choice], way));
    if (moved(trace) && gauge.extraDraws(trace) === 0) return trace;
  }
  return undefined;
}

/** Blames a choice that has no mark and yet changes the text, as `shownBy` shows. */
async function strayFault(
  { pairing, base, pairs }: HiddenProof,
  choice: Choice,
  shownBy: Trace,
): Promise<DrawFault | undefined> {
  const { target, profile } = pairing;
  const { lineNumber } = target.progressOf(base);
  const { site, stretch } = choice;
  // A picture, or a total, may show a draw before the line that marks it.
  const isEarly = target.transcript.marks.some((mark) =>
    !mark.hidden && mark.line >= lineNumber && mark.stretch <= stretch + 1
  );
  if (isEarly || profile.excused.has(site)) return undefined;

  const overrun = overrunFault(pairing, shownBy, choice);
  if (overrun) return overrun;
  const note = drawAt(choice) +
    " changes this, but the transcript has no draw here. Is something drawn again that should be kept?";
  // In a sorted hand, a die that is thrown again moves the marked ones along.
  const spot = target.wrongAtDifference(shownBy)?.spot;
  const isAtMark = spot &&
    [shownBy, base].some(({ page }) => handAround(page, spot).length < 3);
  const isPicked = [...pairs].some(([mark, each]) =>
    mark.words || !isBound(each, mark)
  );
  // Beside a secret, only one more number is surely not another way to draw that secret.
  const [secret] = [...pairs].find(([, each]) => areTogether(each, choice)) ??
    [];
  const like = secret &&
    await measureHidden(pairing, base, secret, choice, { sizes: [], held: 0 });
  const unsure = isAtMark || isPicked || secret && !(like && "cellFor" in like);
  return { shownBy, note, clue: "stray-draw", site, unsure };
}

function unfedFault(
  { run }: Trace,
  mark: Mark,
  isShort: boolean,
): DrawFault | undefined {
  if (run.draws.length === 0 && (isShort || run.ending.kind === "finished")) {
    return doubt(mark, NO_CALL);
  }
  const cause = "The program made no draw of its own for this one.";
  return isShort ? { mark, kind: "draws-left-over", cause } : undefined;
}
