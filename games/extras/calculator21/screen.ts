/**
 * The form of Calculator 21.
 *
 * @module
 */

import { type Form, type Forms, option } from "../../../lib/terminal/form.ts";
import { applyMove, TARGET } from "../../calculator21.ts";
import type { Calculator21Position } from "./game.ts";

export const FORMS: Forms<Calculator21Position> = {
  covers: ({ kind }) => kind === "calculator21",
  formFor: calculator21Form,
};

function calculator21Form({ total, faces }: Calculator21Position): Form {
  const options = (["+", "-"] as const).flatMap((operator) =>
    [...new Set(faces)].map((face) =>
      option(
        `${operator} ${face}`,
        `makes ${applyMove(total, { operator, face })}`,
      )
    )
  );
  return {
    title: "Calculator 21",
    facts: [`Total: ${total}`, `Target: ${TARGET}`],
    faces,
    ask: "Your move:",
    control: { kind: "line", options },
    coached: true,
  };
}
