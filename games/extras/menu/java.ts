/**
 * The Java starter of every task on the menu, since they are one program.
 *
 * @module
 */

import type { TextFiles } from "../../../lib/starter/starter.ts";
import calculator21 from "../calculator21/Calculator21.java" with {
  type: "text",
};
import die from "../calculator21/Die.java" with { type: "text" };
import crag from "../crag/CragGame.java" with { type: "text" };
import elimination from "../elimination/Elimination.java" with { type: "text" };
import yacht from "../yacht/YachtGame.java" with { type: "text" };
import gamesDriver from "./GamesDriver.java" with { type: "text" };

export const JAVA: TextFiles = {
  "GamesDriver.java": gamesDriver,
  "Elimination.java": elimination,
  "Die.java": die,
  "Calculator21.java": calculator21,
  "CragGame.java": crag,
  "YachtGame.java": yacht,
};
