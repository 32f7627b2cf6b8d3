/**
 * The Java starter.
 *
 * @module
 */

import type { TextFiles } from "../../../lib/starter/starter.ts";
import horses from "./Horses.java" with { type: "text" };
import horsesPlayer from "./HorsesPlayer.java" with { type: "text" };
import integerPair from "./IntegerPair.java" with { type: "text" };
import selectableDice from "./SelectableDice.java" with { type: "text" };

export const JAVA: TextFiles = {
  "IntegerPair.java": integerPair,
  "SelectableDice.java": selectableDice,
  "HorsesPlayer.java": horsesPlayer,
  "Horses.java": horses,
};
