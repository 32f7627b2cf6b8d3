/**
 * One six-sided die. It is first needed in Task 3, and every later game uses
 * it again.
 *
 * A die starts out showing a face that it is given. It can say which face is
 * showing, and it can be thrown. In this example, a `ScriptedChance` loads the
 * die, so that it is sure to land on 5:
 *
 * ```example
 * const die = new Die(new ScriptedChance([5]), 2);
 * die.getFaceValue() gives 2
 * die.roll();
 * die.getFaceValue() gives 5
 * ```
 *
 * @module
 */

import type { Chance } from "../lib/core/chance.ts";

/** How many faces a die has. They are numbered from 1. */
export const SIDES = 6;

/** A die, which remembers the face that it last landed on. */
export class Die {
  private chance: Chance;
  private faceValue: number;

  /**
   * Makes a die that shows `faceValue`, or 1 if that is left out. Making a die
   * does not throw it.
   */
  constructor(chance: Chance, faceValue: number = 1) {
    this.chance = chance;
    this.faceValue = faceValue;
  }

  /** Gives the face that is showing. Looking at a die does not change it. */
  getFaceValue(): number {
    return this.faceValue;
  }

  /** Throws the die. (`throw` is a keyword, so the method is called `roll`.) */
  roll(): void {
    this.faceValue = this.chance.draw(1, SIDES);
  }
}
