/**
 * Yacht, with its views and positions.
 *
 * @module
 */

import type { Chance } from "../../../lib/core/chance.ts";
import type { Dialogue } from "../../../lib/core/dialogue.ts";
import { YACHT, YachtGame as PlainYachtGame } from "../../yacht.ts";
import { AnnotatedScorekeeper } from "../crag/game.ts";

/** One game of Yacht. */
export class YachtGame extends PlainYachtGame {
  /** Sets out five dice and an empty card. */
  constructor(dialogue: Dialogue, chance: Chance) {
    super(dialogue, chance);
    const noneKept = new Array(YACHT.dice).fill(false);
    this["scorekeeper"] = new AnnotatedScorekeeper(dialogue, YACHT, noneKept);
  }
}
