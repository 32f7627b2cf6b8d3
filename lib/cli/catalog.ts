/**
 * What `main.ts` hands to the command line, which knows no game itself. What a
 * plain game does not need is loaded on demand.
 *
 * @module
 */

import type { Coach } from "../coach/coach.ts";
import type { Company, SeatedGame } from "../coach/company.ts";
import type { Screen } from "../coach/screen.ts";
import type { Game } from "../core/chance.ts";
import type { Starter } from "../starter/starter.ts";
import type { FormMaker } from "../terminal/form.ts";

export interface Catalog {
  readonly games: Readonly<Record<string, Game>>;
  /** The game that is meant when none is named. */
  readonly defaultGame: string;
  /** For each game that seeds itself, why it refuses `--seed`. */
  readonly seedsItself: Readonly<Record<string, string | undefined>>;
  /** The form for each question. A position of kind `picker` asks for a game. */
  forms(): Promise<FormMaker>;
  /** The coaches, by the names of their games. */
  coaches(): Promise<Readonly<Record<string, Coach>>>;
  /** Seats people and computers at a game. */
  seat(screen: Screen, company: Company): Promise<SeatedGame>;
  /** The starters, by the names of their tasks. */
  starters(): Promise<Readonly<Record<string, Starter>>>;
  /** The text of every bundled file, by its path: `samples/crag.transcript`. */
  bundled(): Promise<Readonly<Record<string, string>>>;
}
