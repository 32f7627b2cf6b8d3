/**
 * Draws a sample run beside the reader's own, as far as they part ways, to be
 * stepped through an answer at a time.
 *
 * @module
 */

import type { Failure } from "../../../../lib/judge/compare/failure.ts";
import {
  A_DRAW,
  ANY_TEXT,
  type Line,
  type Stretch,
  textOf,
  type Transcript,
} from "../../../../lib/transcript/transcript.ts";
import { clipped } from "../../../../lib/transcript/visible.ts";
import { button, make } from "../elements.ts";
import { setUpStepper } from "../stepper.ts";

/** How many lines are drawn after the wrong one, and in all between two answers. */
const [MAX_AFTER, MAX_LINES] = [6, 80];

export function beside(
  { stretches }: Transcript,
  output: readonly string[],
  { spot, line }: Failure,
): HTMLElement {
  const last = Math.min(
    spot?.stretch ?? Infinity,
    output.length - 1,
    stretches.length - 1,
  );
  const turns = stretches.slice(0, last + 1).map((stretch, n) => {
    const wrong = n === last
      ? output[n].slice(0, spot?.offset).split("\n").length - 1
      : undefined;
    return make(
      "div",
      { className: "turn" },
      column(sampleRows(stretch, n === last ? line : undefined), stretch),
      column(
        ownRows(output[n], stretch, wrong),
        n < last ? stretch : undefined,
      ),
    );
  });
  const slider = make("input", {
    type: "range",
    max: `${last}`,
    value: `${last}`,
    ariaLabel: "Answers typed",
  });
  const root = make(
    "div",
    { className: "stepper beside" },
    make(
      "div",
      { className: "turn" },
      make("b", {}, "The sample run"),
      make("b", {}, "Your run"),
    ),
    make("div", {
      className: "steps",
      tabIndex: 0,
      role: "group",
      ariaLabel: "Both runs",
    }, ...turns),
    make(
      "div",
      { className: "buttons", hidden: last === 0 },
      button("Back"),
      slider,
      button("Next"),
    ),
    make("output", {}),
  );
  const rows = turns.map(({ children }) =>
    Math.max(...[...children].map((each) => each.children.length))
  );
  root.style.setProperty("--rows", `${rows.reduce((a, b) => a + b)}`);
  // It can scroll only once it is in the page.
  queueMicrotask(() =>
    setUpStepper(
      root,
      (typed) =>
        typed < last
          ? `After ${typed} of ${last} answers.`
          : "This is where they part ways.",
    )
  );
  return root;
}

/** The last row is a prompt, so what is typed goes there. */
function column(
  rows: HTMLElement[],
  { input }: Partial<Stretch> = {},
): HTMLElement {
  if (input) {
    rows.at(-1)!.append(
      make(
        "kbd",
        {},
        input.text === null ? "(no more input)" : input.text || "⏎",
      ),
    );
  }
  return make("div", {}, ...rows);
}

function row(isWrong: boolean, ...parts: (Node | string)[]): HTMLElement {
  return make("div", { className: isWrong ? "marked" : "" }, ...parts);
}

function sampleRows({ lines }: Stretch, wrong?: number): HTMLElement[] {
  return lines.map((line) => row(line.number === wrong, ...withDice(line)));
}

function ownRows(
  text: string,
  { lines }: Stretch,
  wrong?: number,
): HTMLElement[] {
  const all = text.split("\n");
  const end = Math.min(
    all.length,
    wrong === undefined ? Infinity : wrong + 1 + MAX_AFTER,
  );
  const start = Math.max(0, end - MAX_LINES);
  const rows = all.slice(start, end).map((own, n) => {
    const twin = lines.find((line) => !line.gap && line.text === own);
    return row(
      start + n === wrong,
      ...twin ? withDice(twin) : [clipped(own, 200)],
    );
  });
  return [
    ...start > 0 ? [row(false, "…")] : [],
    ...rows,
    ...end < all.length ? [row(false, "…")] : [],
  ];
}

function withDice({ gap, template, marks }: Line): (Node | string)[] {
  if (gap) return [make("i", {}, "(any lines)")];
  return template.replaceAll(ANY_TEXT, "(any words)").split(A_DRAW).flatMap((
    text,
    n,
  ) =>
    n === 0
      ? [text]
      : [make("b", { className: "drawn" }, textOf(marks[n - 1])), text]
  );
}
