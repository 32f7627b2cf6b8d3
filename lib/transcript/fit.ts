/**
 * Says whether one printed line is one expected line.
 *
 * @module
 */

import { NUMBER } from "./tokens.ts";
import { normalise, type Tolerance } from "./tolerances.ts";
import { ANY_TEXT, type Line, SOME_NUMBER } from "./transcript.ts";

/** Text that must be there, or a test of the number that must be. */
type Piece = string | ((number: string) => boolean);

/** Makes the test of a printed line, which has had the tolerances taken out. */
export function fitterOf(
  line: Pick<Line, "text" | "not" | "between">,
  tolerate: readonly Tolerance[],
): (printed: string) => boolean {
  const parts = partsOf(line, line.not ? [...tolerate, "case"] : tolerate);
  return line.not
    ? (printed) => !fitsParts(parts, printed.toLowerCase())
    : (printed) => fitsParts(parts, printed);
}

/** Cuts a line at each `[..]`, and each part at the numbers that may vary. */
function partsOf(
  { text, between }: Pick<Line, "text" | "between">,
  tolerate: readonly Tolerance[],
): Piece[][] {
  const bounds = between?.values();
  const withRounding = (plain: string): Piece[] =>
    tolerate.includes("rounding")
      ? plain.split(new RegExp(`(${NUMBER.source})`))
        .map((piece, n) => n % 2 === 0 ? piece : roundsTo(piece))
      : [plain];
  return normalise(text, tolerate).split(ANY_TEXT).map((part) =>
    (bounds ? part.split(SOME_NUMBER) : [part]).flatMap((plain, n) => {
      if (n === 0) return withRounding(plain);
      const [low, high] = bounds!.next().value!;
      const within: Piece = (number) => low <= +number && +number <= high;
      return [within, ...withRounding(plain)];
    })
  );
}

/** A whole number must be exact, or a score of 3.4 would pass for 3. */
function roundsTo(wanted: string): (number: string) => boolean {
  const decimals = wanted.match(/\.(\d+)$/)?.[1].length;
  const slack = decimals ? 0.5000001 / 10 ** decimals : 0;
  return (number) =>
    number === wanted ||
    number.startsWith("-") === wanted.startsWith("-") &&
      `${number}${wanted}`.includes(".") &&
      Math.abs(+number - +wanted) <= slack;
}

function fitsParts(parts: Piece[][], printed: string): boolean {
  if (parts.length === 1) {
    return endOfPart(parts[0], printed, 0) === printed.length;
  }

  // In "Total: [..]" the wildcard may be nothing, and the space then trails.
  if (parts.at(-1)!.join("") === "") printed += " ";
  let at = endOfPart(parts[0], printed, 0);
  for (let n = 1; n < parts.length && at !== -1; n++) {
    const isLast = n === parts.length - 1;
    let end = -1;
    for (; end === -1 && at <= printed.length; at++) {
      // The wildcard may not swallow the start of a number that is tested.
      const splits = parts[n][0] === "" && parts[n].length > 1 &&
        /(\d\.?|-)$/.test(printed.slice(Math.max(0, at - 2), at));
      end = splits ? -1 : endOfPart(parts[n], printed, at);
      if (isLast && end !== printed.length) end = -1;
    }
    at = end;
  }
  return at !== -1;
}

const NUMBER_HERE = new RegExp(NUMBER.source, "y");

/** Gives the whole number that starts at a place, if one does. */
function numberAt(text: string, at: number): string | undefined {
  NUMBER_HERE.lastIndex = at;
  return NUMBER_HERE.exec(text)?.[0];
}

/** Gives where a part ends if it starts at `at`, or -1 if it is not there. */
function endOfPart(pieces: Piece[], printed: string, at: number): number {
  for (const piece of pieces) {
    const text = typeof piece === "string" ? piece : numberAt(printed, at);
    if (text === undefined) return -1;
    if (
      typeof piece === "string" ? !printed.startsWith(text, at) : !piece(text)
    ) {
      return -1;
    }
    at += text.length;
  }
  return at;
}

/**
 * Rewrites an expected line with the printed line's own numbers wherever those
 * will do, so that what is left to differ is what is wrong.
 */
export function reconciled(
  line: Pick<Line, "text" | "between">,
  printed: string,
  tolerate: readonly Tolerance[],
): string {
  const key = normalise(line.text, tolerate);
  const rounds = tolerate.includes("rounding");
  if (!line.between && !rounds) return key;

  const numbers = printed.match(NUMBER) ?? [];
  const bounds = line.between?.values();
  const pattern = new RegExp(`${NUMBER.source}${bounds ? "|\\0" : ""}`, "g");
  let count = 0;
  return key.replace(pattern, (wanted) => {
    const number = numbers[count++] ?? "";
    if (wanted !== SOME_NUMBER) {
      return rounds && number && roundsTo(wanted)(number) ? number : wanted;
    }
    const [low, high] = bounds!.next().value!;
    const fits = number && low <= +number && +number <= high;
    return fits ? number : `{{between ${low} and ${high}}}`;
  });
}
