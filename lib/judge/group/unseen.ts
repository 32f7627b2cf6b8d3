/**
 * How much of a task was never seen to work. A fault is charged once, but a
 * program that does next to nothing has only one fault too.
 *
 * A task's work is its results: the lines whose values, or whose coming at all,
 * depend on the typing or the dice. Each counts once in each transcript that has
 * it, and is seen if the program prints such a line in any run.
 *
 * @module
 */

import type { Line } from "../../transcript/transcript.ts";
import { type Evidence, linesOf } from "./evidence.ts";
import { gravityOf } from "../fault.ts";
import type { Finding } from "./findings.ts";
import { type Reading, runsOf } from "../repair/reading.ts";

/** What a task's fixed text is worth without any result. */
const FIXED_TEXT = 0.2;

/** What results are worth if they are printed, and not one of them is ever right. */
const NEVER_RIGHT = 0.5;

/**
 * Gives the share of a task that each finding kept from being seen. `isOwn` leaves
 * out the lines that belong to another task, such as a menu.
 */
export function unseenIn(
  readings: readonly Reading[],
  evidence: Evidence,
  isOwn: (name: string) => boolean,
): Map<Finding, number> {
  const { roles } = evidence;
  const all = readings.flatMap((reading) => {
    const byName = Map.groupBy(
      linesOf(reading.original),
      (line) => evidence.nameOf(line),
    );
    return [...byName].map(([name, [line]]) => ({ name, line, reading }));
  });
  const own = all.filter(({ name }) => isOwn(name));
  const lines = own.length > 0 ? own : all;
  const results = lines.filter(({ name }) => roles.isResult(name));
  const replies = lines.filter(({ name }) => !roles.isPreamble(name));
  const work = [results, replies, lines].find(({ length }) => length > 0) ?? [];
  const fixed = lines.filter((each) => !work.includes(each));

  const isFixed = printsOneText(readings);
  const isSeen = ({ line }: { line: Line }): boolean =>
    evidence.isEverPrinted(line);
  const isWrong =
    readings.some(({ findings }) =>
      findings.some(({ kind }) => kind === "wrong-value")
    ) && !work.some(({ line }) => evidence.isEverRight(line));
  const losses = work.map((each) =>
    isFixed || !isSeen(each) ? 1 : isWrong ? NEVER_RIGHT : 0
  );
  const blamed = work.map(({ reading, line }) => blamedFor(line, reading));
  const lost = losses.reduce((sum: number, loss) => sum + loss, 0) /
    work.length;
  // Another task may print the same text, so this one must have come to it.
  const reached = fixed.filter(({ line, reading: { stop = Infinity } }) =>
    line.number < stop
  );
  const floor = FIXED_TEXT * reached.filter(isSeen).length /
    (fixed.length || 1);
  const share = Math.min(lost, 1 - floor);

  const unseen = new Map<Finding, number>();
  // A fixed line or two that are left out are small faults, and no more.
  if (work !== results && lost < 0.5) return unseen;
  const borne = losses.reduce(
    (sum: number, loss, n) => sum + (blamed[n] ? loss : 0),
    0,
  );
  for (const [n, finding] of blamed.entries()) {
    if (!finding || losses[n] === 0) continue;
    unseen.set(finding, (unseen.get(finding) ?? 0) + share * losses[n] / borne);
  }
  return unseen;
}

function blamedFor(
  { number }: Line,
  { findings }: Reading,
): Finding | undefined {
  const worse = findings.filter((each) => gravityOf(each) !== "slip");
  const grave = worse.filter((each) => gravityOf(each) !== "small");
  const suspects = grave.length > 0 ? grave : worse;
  return suspects.findLast(({ line }) => line <= number) ?? suspects[0];
}

/** Finds a program that prints the sample run's text, whatever is typed or drawn. */
function printsOneText(readings: readonly Reading[]): boolean {
  const [{ run: first }] = readings;
  const isSame = readings.flatMap(runsOf).every((run) =>
    run.output.every((text, n) =>
      n >= first.output.length || text === first.output[n]
    )
  );
  const isGrave = ({ findings }: Reading): boolean =>
    findings.some((each) => gravityOf(each) === "logic");
  const texts = new Set(
    readings.map(({ original }) =>
      linesOf(original).map(({ text }) => text).join("\n")
    ),
  );
  const ignoresDice = readings.every(({ original, run }) =>
    original.marks.length > 0 && run.draws.length === 0
  );
  return isSame && readings.some(isGrave) && (texts.size > 1 || ignoresDice);
}
