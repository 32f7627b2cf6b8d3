/**
 * Words slips and open questions for a student.
 *
 * @module
 */

import { sourceLines } from "../../harness/failure.ts";
import { counted, type Marks, type SlipIn } from "../results.ts";
import type { Slip } from "../wording/slips.ts";

/** Gives the two texts of a slip, with words for a side that has none. */
export function sidesOf({ id, expected, printed }: Slip): [string, string] {
  const [nothing, show] = [
    id.includes("blank") ? "(a blank line)" : "(no such line)",
    (text: string): string =>
      id === "spacing" ? text.replaceAll(" ", "·") : text,
  ];
  if (expected || printed) {
    return [show(expected) || nothing, show(printed) || nothing];
  }
  if (id.includes("blank")) {
    return id.includes("extra")
      ? ["(no such line)", nothing]
      : [nothing, "(no such line)"];
  }
  return ["(the prompt as the transcript has it)", `(a difference in ${id})`];
}

/** Shows one slip. With `hide`, nothing of a hidden transcript's is given away. */
export function slipText(slip: SlipIn, hide: boolean): string {
  if (hide && slip.test.hidden) return "In a hidden test.";
  const [expected, printed] = sidesOf(slip);
  const place = `${slip.file}:${slip.line}${
    slip.source ? `, printed by ${slip.source}` : ""
  }`;
  const likely = slip.orElse?.likely ? sourceLines(slip.orElse) : [];
  return [place, `expected | ${expected}`, `  actual | ${printed}`, ...likely]
    .join("\n");
}

/** Gives a paragraph for each slip and each open question, under headings. */
export function wordingParts(marks: Marks, hide: boolean): string[] {
  const { slips, questions, charge, atBest } = marks;
  const parts: string[] = [];
  if (slips.length > 0) {
    parts.push(
      `${
        counted(slips.length, "slip")
      } of wording, costing ${charge} in all. Each is charged once, and the rest is judged as if it were not there.`,
      ...slips.map((slip) => `SLIP ${slipText(slip, hide)}`),
    );
  }
  if (questions.length > 0) {
    parts.push(
      `Only a marker can say whether this wording will do, so for now it fails. If it is accepted, the total is ${atBest}.`,
      ...questions.map((slip) => `QUESTION ${slipText(slip, hide)}`),
    );
  }
  return parts;
}
