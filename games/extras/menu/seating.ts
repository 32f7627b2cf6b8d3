/**
 * From the menu, the computer plays each game once.
 *
 * @module
 */

import type { Seating } from "../../../lib/coach/company.ts";
import { answering } from "../../../lib/coach/computer.ts";

export const seating: Seating = ({ game, screen }, _company, computer) => {
  const tour = ["E", "C", "G", "Y", "Q"];
  return {
    game,
    screen: answering(
      screen,
      (question) =>
        question.position!.kind === "menu"
          ? [tour.shift()!]
          : computer(question),
    ),
  };
};
