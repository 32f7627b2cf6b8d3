/**
 * Stand-ins for the four games, so that the menu can be written first. Each only
 * says that it is not implemented. The menu's tests expect just that.
 *
 * @module
 */

import type { Chance } from "../../../lib/core/chance.ts";
import type { Dialogue } from "../../../lib/core/dialogue.ts";

/** Picks a starting value for Elimination. */
export function drawStartingValue(chance: Chance): number {
  return chance.draw(10000, 99999);
}

/** Stands in for Task 2. For now, a game is won when `start` is even. */
export class Elimination {
  constructor(readonly dialogue: Dialogue, readonly start: number) {}

  play(): Promise<boolean> {
    this.dialogue.say(`Elimination from ${this.start} is not implemented`);
    return Promise.resolve(this.start % 2 === 0);
  }
}

/** Stands in for Task 3. */
export class Calculator21 {
  constructor(readonly dialogue: Dialogue, readonly chance: Chance) {}

  play(): Promise<number> {
    return notImplemented(this.dialogue, "Calculator 21");
  }
}

/** Stands in for Task 4. */
export class CragGame {
  constructor(readonly dialogue: Dialogue, readonly chance: Chance) {}

  play(): Promise<number> {
    return notImplemented(this.dialogue, "Crag");
  }
}

/** Stands in for Task 5. */
export class YachtGame {
  constructor(readonly dialogue: Dialogue, readonly chance: Chance) {}

  play(): Promise<number> {
    return notImplemented(this.dialogue, "Yacht");
  }
}

function notImplemented(dialogue: Dialogue, game: string): Promise<number> {
  dialogue.say(`${game} is not implemented`);
  return Promise.resolve(0);
}
