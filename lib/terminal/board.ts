/**
 * Lays a form out, in at most 80 columns and 21 lines.
 *
 * @module
 */

import type { Draft } from "./draft.ts";
import type { Form, Option } from "./form.ts";
import { cardLines, cardWidth, diceLines, DIE_WIDTH } from "./pieces.ts";
import { paint } from "./style.ts";

/** What is shown with a form. */
export interface Extras {
  /** A hint. */
  readonly note?: string;
  /** Takes the place of the list of keys. */
  readonly footer?: string;
}

/** Draws a form as it stands. */
export function board(form: Form, draft: Draft, extras: Extras): string {
  const { title, facts = [], faces, card, control } = form;
  const options = "options" in control ? control.options : [];
  const typed = control.kind === "line" ? ` ${draft.typed}▏` : "";
  const panel = [
    ...faces
      ? [...diceLines(faces, draft.kept), ...labels(form, draft), ""]
      : [],
    paint("bold", form.ask) + typed,
    ...card ? [] : optionLines(options, draft.cursor),
    ...extras.note ? ["", ...extras.note.split("\n").map(yellow)] : [],
  ];

  const pointedAt = Number(options[draft.cursor]?.key) - 1;
  return [
    "",
    [paint(["bold", "inverse"], ` ${title} `), ...facts].join("   "),
    "",
    ...card
      ? beside(cardLines(card, pointedAt), cardWidth(card), panel)
      : panel,
    "",
    extras.footer ?? paint("dim", keyList(form, draft)),
  ].join("\n");
}

/** Draws the rules in place of a form. */
export function rulesPage(rules: string): string {
  return `\n${rules}\n\n${paint("dim", "Any key goes back")}`;
}

/** Gives the rules of the game that is being played or pointed at. */
export function rulesOf(
  { rules, control }: Form,
  draft: Draft,
): string | undefined {
  return control.kind === "keys"
    ? control.options[draft.cursor]?.rules ?? rules
    : rules;
}

function yellow(line: string): string {
  return paint("yellow", line);
}

/** Writes a tick box under each die, or just which were kept. */
function labels({ control, card }: Form, { kept, cursor }: Draft): string[] {
  const line = kept.map((isKept, die) => {
    if (control.kind !== "ticks") {
      return (isKept ? "  kept" : "").padEnd(DIE_WIDTH);
    }
    const box = `${die + 1} [${isKept ? "x" : " "}]  `;
    return die === cursor ? paint(["cyan", "bold"], `❯ ${box}`) : `  ${box}`;
  }).join(" ").trimEnd();
  return line || card ? [line] : [];
}

function optionLines(options: readonly Option[], cursor: number): string[] {
  const texts = options.map(({ key, label }) => `${key}  ${label}`);
  const width = Math.max(...texts.map((text) => text.length));
  return options.map(({ about }, index) => {
    const text = about ? texts[index].padEnd(width) : texts[index];
    return (index === cursor
      ? paint(["cyan", "bold"], `❯ ${text}`)
      : `  ${text}`) +
      (about ? `  ${paint("dim", about)}` : "");
  });
}

function beside(left: string[], width: number, right: string[]): string[] {
  return Array.from(
    { length: Math.max(left.length, right.length) },
    (_, row) =>
      `${left[row] ?? " ".repeat(width)}    ${right[row] ?? ""}`.trimEnd(),
  );
}

function keyList(form: Form, draft: Draft): string {
  const { control, coached } = form;
  const thrown = draft.kept.filter((kept) => !kept).length;
  const keys = control.kind === "ticks"
    ? [
      `1-${draft.kept.length} or ←→ Space: tick`,
      "A: all",
      thrown === 0 ? "Enter: keep all" : `Enter: throw ${thrown}`,
    ]
    : control.options.length > 1
    ? ["↑↓: move", "Enter: choose"]
    : ["Enter: go on"];
  if (coached) keys.push("?: hint");
  if (rulesOf(form, draft)) keys.push("R: rules");
  return [...keys, "^D: quit"].join("  ");
}
