/**
 * The text of the reference modules, from which the starters are made.
 *
 * @module
 */

import calculator21 from "../calculator21.ts" with { type: "text" };
import crag from "../crag.ts" with { type: "text" };
import elimination from "../elimination.ts" with { type: "text" };
import gamesDriver from "../games_driver.ts" with { type: "text" };
import answers from "../horses/answers.ts" with { type: "text" };
import horses from "../horses/horses.ts" with { type: "text" };
import horsesPlayer from "../horses/horses_player.ts" with { type: "text" };
import integerPair from "../horses/integer_pair.ts" with { type: "text" };
import rollem from "../horses/rollem.ts" with { type: "text" };
import selectableDice from "../horses/selectable_dice.ts" with { type: "text" };
import yacht from "../yacht.ts" with { type: "text" };
import placeholders from "./placeholders.ts" with { type: "text" };

/** By file name, which is all that a starter keeps of a path. */
export const SOURCES: Readonly<Record<string, string>> = {
  "calculator21.ts": calculator21,
  "crag.ts": crag,
  "elimination.ts": elimination,
  "games_driver.ts": gamesDriver,
  "answers.ts": answers,
  "horses.ts": horses,
  "horses_player.ts": horsesPlayer,
  "integer_pair.ts": integerPair,
  "rollem.ts": rollem,
  "selectable_dice.ts": selectableDice,
  "yacht.ts": yacht,
  "placeholders.ts": placeholders,
};
