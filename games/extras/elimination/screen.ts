/**
 * The form of Elimination.
 *
 * @module
 */

import type { Form, Forms } from "../../../lib/terminal/form.ts";
import type { EliminationPosition } from "./game.ts";

export const FORMS: Forms<EliminationPosition> = {
  covers: ({ kind }) => kind === "elimination",
  formFor: eliminationForm,
};

function eliminationForm({ value, stepsLeft }: EliminationPosition): Form {
  return {
    title: "Elimination",
    facts: [`Value: ${value}`, `Steps left: ${stepsLeft}`],
    ask: "Your step, such as - 80 or / 50:",
    control: { kind: "line", options: [] },
    coached: true,
  };
}
