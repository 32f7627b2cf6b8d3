/**
 * What one program has been seen to do, as a first guess at what it will do
 * next time. A guess only saves runs: every pass is checked in the same way.
 *
 * @module
 */

import type { Mark, Transcript } from "../harness/transcript.ts";
import { keyOf, type Pin, type Pins } from "./lab.ts";
import { outcomesFor, ownReading, type Reading } from "./readings.ts";

const situations = new WeakMap<Transcript, Map<Mark, string>>();

export class Habits {
  /** Whether the plain queue has let us down. */
  wasteful = false;

  /** Each pin's stretch is counted from that of its mark. */
  readonly #pins = new Map<string, Pin>();
  readonly #readings = new Map<string, Reading>();

  learn(transcript: Transcript, pins: Pins): void {
    for (const [mark, pin] of pins) {
      const relative = { ...pin, stretch: pin.stretch - mark.stretch };
      this.#pins.set(situationsIn(transcript).get(mark)!, relative);
      this.#readings.set(`${mark.low}..${mark.high}`, pin.reading);
    }
  }

  readingOf(mark: Mark): Reading {
    return this.#readings.get(`${mark.low}..${mark.high}`) ?? ownReading(mark);
  }

  /** Adds a guess for each mark that has none of the `known` pins. */
  guess(transcript: Transcript, known: Pins): Pins {
    const pins = new Map(known);
    const taken = new Set([...known.values()].map(keyOf));
    for (const [mark, situation] of situationsIn(transcript)) {
      const habit = this.#pins.get(situation);
      if (known.has(mark) || !habit) continue;
      const pin = { ...habit, stretch: mark.stretch + habit.stretch };
      const possible = pin.stretch >= 0 && !taken.has(keyOf(pin)) &&
        outcomesFor(mark.value, pin.reading);
      if (!possible) continue;
      pins.set(mark, pin);
      taken.add(keyOf(pin));
    }
    return pins;
  }
}

/** Describes each mark by the shape of the marked lines around it. */
function situationsIn(transcript: Transcript): Map<Mark, string> {
  let found = situations.get(transcript);
  if (found) return found;
  situations.set(transcript, found = new Map());
  const byStretch = Map.groupBy(transcript.marks, ({ stretch }) => stretch);
  for (const [stretch, marks] of byStretch) {
    const { lines } = transcript.stretches[stretch];
    const first = lines.findIndex((line) => line.marks.length > 0);
    const last = lines.findLastIndex((line) => line.marks.length > 0);
    const shape = lines.slice(Math.max(0, first - 1), last + 1)
      .map(({ template }) => template.replace(/^.*\?|-?\d+|[-+]/g, "0")).join();
    const opening = found.size === 0;
    for (const [index, mark] of marks.entries()) {
      found.set(mark, [opening, shape, index, mark.low, mark.high].join());
    }
  }
  return found;
}
