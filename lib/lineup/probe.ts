/**
 * Finds which draw feeds each of many marks, in a few runs. Every draw that is
 * not yet pinned gets a code, and in the nth run it comes out as the nth digit
 * of that code. The faces that appear at a mark then spell out its draw.
 *
 * @module
 */

import { type Draw, sizeOf } from "../harness/run.ts";
import type { Mark } from "../harness/transcript.ts";
import type { Lab, Pin, Pins, Setting } from "./lab.ts";
import { couldBe, outcomesFor, type Reading } from "./readings.ts";
import type { Shown } from "./shown.ts";

/** Gives new pins for those marks, with the range of `first`, that can be read. */
export async function probe(
  lab: Lab,
  pins: Pins,
  first: Mark,
  reading: Reading,
): Promise<Map<Mark, Pin>> {
  const found = new Map<Mark, Pin>();
  const step = Math.ceil(sizeOf(first) / 10);
  const values = [1, 2, 3, 4, 5]
    .map((n) => first.low + n * step - (sizeOf(first) < 6 ? 1 : 0))
    .filter((value) => value <= first.high && outcomesFor(value, reading));
  const draws = lab.unclaimed(pins).filter((draw) => couldBe(draw, reading[0]));
  if (values.length < 2 || reading.length > 1 || draws.length === 0) {
    return found;
  }

  const codes = codesFor(draws.length, values.length)
    .map((code) => code.map((digit) => values[digit]));
  const readouts: Shown[] = [];
  for (const place of codes[0].keys()) {
    const settings = draws.map((
      draw,
      n,
    ): Setting => [draw, outcomesFor(codes[n][place], reading)!]);
    const shown = lab.shownIn(await lab.run(pins, settings));
    if (!values.includes(shown.get(first)!)) return found;
    readouts.push(shown);
  }

  const byCode = new Map<string, Draw>(
    codes.map((code, n) => [code.join(), draws[n]]),
  );
  for (const mark of lab.transcript.marks) {
    const code = readouts.map((shown) => shown.get(mark)).join();
    const draw = byCode.get(code);
    const alike = mark.low === first.low && mark.high === first.high;
    if (!draw || !alike || pins.has(mark)) continue;
    if (!outcomesFor(mark.value, reading)) continue;
    byCode.delete(code);
    found.set(mark, { stretch: draw.stretch, ordinal: draw.ordinal, reading });
  }
  return found;
}

/**
 * Makes codes of equal length, each ending in a check digit. None has all its
 * digits alike, which is how a number that no draw feeds would read.
 */
function codesFor(count: number, base: number): number[][] {
  const length = (count + base - 1).toString(base).length;
  const codes: number[][] = [];
  for (let n = 0; codes.length < count; n++) {
    const digits = [...n.toString(base).padStart(length, "0")].map(Number);
    const code = [
      ...digits,
      digits.reduce((sum, digit) => sum + digit, 1) % base,
    ];
    if (code.some((digit) => digit !== code[0])) codes.push(code);
  }
  return codes;
}
