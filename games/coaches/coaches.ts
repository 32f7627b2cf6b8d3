/**
 * Every coach, under its game's name. A task's module never imports its coach.
 *
 * @module
 */

import type { Coach } from "../../lib/coach/coach.ts";
import { CRAG } from "../crag.ts";
import { YACHT } from "../yacht.ts";
import { CALCULATOR21_COACH } from "./calculator21.ts";
import { cardCoach } from "./card.ts";
import { ELIMINATION_COACH } from "./elimination.ts";
import { HORSES_COACH } from "./horses.ts";

/** The coaches. */
export const COACHES: Readonly<Record<string, Coach>> = {
  elimination: ELIMINATION_COACH,
  calculator21: CALCULATOR21_COACH,
  crag: cardCoach(CRAG),
  yacht: cardCoach(YACHT),
  horses: HORSES_COACH,
};
