/**
 * From the menu, the computer plays each game once.
 *
 * @module
 */

import { answering, type Seating } from "../../../lib/coach/computer.ts";

export const seating: Seating = (screen, best) => {
  const tour = ["E", "C", "G", "Y", "Q"];
  return answering(
    screen,
    (question) =>
      question.position!.kind === "menu" ? [tour.shift()!] : best(question),
  );
};
