/**
 * What `main.ts` hands to the command line, which knows no game itself. What a
 * plain game does not need is loaded on demand.
 *
 * @module
 */

import type { Game } from "../core/chance.ts";

export interface Catalog {
  readonly games: Readonly<Record<string, Game>>;
  /** The game that is meant when none is named. */
  readonly defaultGame: string;
  /** For each game that seeds itself, why it refuses `--seed`. */
  readonly seedsItself: Readonly<Record<string, string>>;
  /** The text of every bundled file, by its path: `samples/crag.transcript`. */
  bundled(): Promise<Readonly<Record<string, string>>>;
}
