/**
 * What a game's folder exports, from its `mod.ts`.
 *
 * @module
 */

import type { Coach } from "../../lib/coach/coach.ts";
import type { Seating } from "../../lib/coach/company.ts";
import type { Game } from "../../lib/core/chance.ts";
import type { StarterData } from "../../lib/starter/starter.ts";
import type { Forms } from "../../lib/terminal/form.ts";

/** A game, and all that goes with it. What plain play does not need is loaded later. */
export interface Extras {
  /** Its place wherever games are listed. */
  readonly order: number;
  /** The name on the screen. */
  readonly name: string;
  /** What sort of game it is, in a line. */
  readonly about: string;
  /** How to play: a heading, a blank line and the rest, in 18 lines at most. */
  readonly rules?: string;
  /** The game, with its views and positions. */
  readonly play: Game;
  /** If it seeds itself, why it refuses `--seed`. */
  readonly seedsItself?: string;
  /** Whether it is for several players, or can be with `--players` and `--bots`. */
  readonly several?: "always" | "if asked";

  forms(): Promise<Forms>;
  coach?(): Promise<Coach>;
  seating?(): Promise<Seating>;
  /** Import it `as string`, or `play` waits while Deno reads all its sources. */
  starter(): Promise<StarterData>;
}
