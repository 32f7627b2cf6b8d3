/**
 * A call such as `rand()` or `nextInt()` does not say what range it is for. These
 * checks find the mistakes that a scripted value would otherwise hide, or blame
 * on something else.
 *
 * @module
 */

import { compare } from "../harness/compare.ts";
import { type Draw, type Run, sizeOf } from "../harness/run.ts";
import type { Mark } from "../harness/transcript.ts";
import { keyOf, type Lab, type Pins, type Setting } from "./lab.ts";
import { type Obstacle, wrongRange } from "./trial.ts";

/** A mark, and what is wrong with the draw behind it. */
type Fault = readonly [Mark, Obstacle];

function markFedBy(
  run: Run,
  pins: Pins,
  wanted: (mark: Mark, draw: Draw) => boolean,
): Mark | undefined {
  const made = new Map(run.draws.map((draw) => [keyOf(draw), draw]));
  return [...pins].find(([mark, pin]) => {
    const draw = made.get(keyOf(pin));
    return draw && wanted(mark, draw);
  })?.[0];
}

/** After a pass: Java's `nextInt() % 6 + 1` is right until the draw is negative. */
export async function negativeFault(
  lab: Lab,
  pins: Pins,
  run: Run,
): Promise<Fault | undefined> {
  const mark = markFedBy(
    run,
    pins,
    ({ hidden }, { asked }) => !hidden && asked === "signed",
  );
  if (!mark) return undefined;
  const pin = pins.get(mark)!;
  const negative = { index: -1, count: sizeOf(pin.reading[0]) };
  const value = lab.shownIn(await lab.run(pins, [[pin, [negative]]])).get(mark);
  if (value === undefined || (mark.low <= value && value <= mark.high)) {
    return undefined;
  }
  const seen =
    `When its random call is negative this number can come out as ${value}`;
  return [mark, wrongRange(seen, mark)];
}

/** After a failure: would it pass if a hidden `rand() % n` had its `n` out by one? */
export async function modulusFault(
  lab: Lab,
  pins: Pins,
  run: Run,
): Promise<Fault | undefined> {
  const mark = markFedBy(
    run,
    pins,
    ({ hidden }, { asked }) =>
      hidden && (asked === "integer" || asked === "signed"),
  );
  if (!mark) return undefined;
  const size = sizeOf(mark);
  for (const count of [size - 1, size + 1].filter((count) => count > 1)) {
    // Several integers with the same remainder, since one could pass by luck.
    let passes = true;
    for (const laps of [0, 1, 6, 30, 72]) {
      const index = mark.value - mark.low + laps * count;
      const outcome = { index, count: (laps + 1) * count };
      const setting: Setting = [pins.get(mark)!, [outcome]];
      passes &&= !compare(
        lab.transcript,
        await lab.run(pins, [setting]),
        lab.tolerate,
      );
    }
    if (!passes) continue;
    const cause =
      `The program seems to draw one of ${count} values, but ${mark.low}..${mark.high} has ${size}.`;
    return [mark, { kind: "wrong-range", cause }];
  }
  return undefined;
}
