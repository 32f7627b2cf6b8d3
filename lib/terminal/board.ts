/**
 * Lays a form out to fit the terminal.
 *
 * @module
 */

import wrapAnsi from "wrap-ansi";
import type { Advice } from "../coach/screen.ts";
import { DIE_KEYS, filledIn, type FormDraft } from "./draft.ts";
import { type Form, type Option, unwrapped } from "./form.ts";
import { keyList } from "./key_list.ts";
import { cardLines, cardWidth, diceLines, DIE_WIDTHS, STAR } from "./pieces.ts";
import type { Size } from "./stdio.ts";
import { paint } from "./style.ts";

/** What is shown with a form. */
export interface Extras {
  readonly advice?: Advice;
  /** Takes the place of the list of keys. */
  readonly footer?: string;
}

/** The fewest columns that are worth having beside a card. */
const LEAST_ROOM = 20;

/** Where room is short, a form gives up its spacing, and then its card and pips. */
type Density = "roomy" | "tight" | "bare";

/** Draws a form as it stands. */
export function board(
  form: Form,
  draft: FormDraft,
  extras: Extras,
  size: Size,
): string {
  const drawn = (density: Density): string[] =>
    layout(form, draft, extras, size.columns, density);
  const isWideEnough = !form.card ||
    cardWidth(form.card) + LEAST_ROOM < size.columns;
  const fitting = [drawn("roomy"), drawn("tight")].find((lines) =>
    isWideEnough && lines.length < size.rows
  );
  return (fitting ?? drawn("bare")).join("\n");
}

function layout(
  form: Form,
  draft: FormDraft,
  { advice, footer }: Extras,
  columns: number,
  density: Density,
): string[] {
  const { title, facts = [], control } = form;
  const card = density === "bare" ? undefined : form.card;
  const isTight = density !== "roomy";
  const [gap, margin] = isTight ? [[], "  "] : [[""], "    "];
  const room = columns - (card ? cardWidth(card) + margin.length : 0);
  const best = advice?.best;
  const [pointedAt, advised] = [
    control.options[draft.cursor],
    best && control.options[filledIn(form, draft, best.answers).cursor],
  ];
  // A card lists its own entries. Without it, only the one pointed at is shown.
  const listed = control.options.filter((option) =>
    !form.card || !card && option === pointedAt
  );

  const panel = [
    ...form.faces
      ? [
        ...dice(form, draft, best?.kept, density === "bare" ? 0 : room),
        ...gap,
      ]
      : [],
    ...wrapped(paint("bold", form.ask) + typedText(form, draft), room),
    ...optionLines(listed, pointedAt, advised).flatMap((line) =>
      wrapped(line, room)
    ),
    ...advice ? [...gap, ...wrapped(paint("yellow", advice.text), room)] : [],
  ];
  const left = card && cardLines(card, {
    pointedAt: Number(pointedAt?.key) - 1,
    advised: Number(advised?.key) - 1,
    ruled: !isTight,
  });
  const heading = [paint(["bold", "inverse"], ` ${title} `), ...facts];
  return [
    ...gap,
    ...wrapped(heading.join("   "), columns),
    ...gap,
    ...left ? beside(left, cardWidth(card), margin, panel) : panel,
    ...gap,
    ...footer
      ? wrapped(footer, columns)
      : keyList(form, draft, Boolean(best), columns, isTight),
  ];
}

/** Draws the rules in place of a form, on as many pages as they need. */
export function rulesPages(rules: string, size: Size): string[] {
  return pagesOf(size.columns < 80 ? unwrapped(rules) : rules, size);
}

export function pagesOf(text: string, { columns, rows }: Size): string[] {
  const lines = wrapped(text, columns);
  const each = Math.max(1, rows - 4);
  const length = Math.ceil(lines.length / each);
  return Array.from({ length }, (_, page) => {
    const footer = `Any key goes ${page < length - 1 ? "on" : "back"}`;
    return [
      "",
      ...lines.slice(page * each, (page + 1) * each),
      "",
      paint("dim", footer),
    ].join("\n");
  });
}

/** Wraps each line, under its own indent. */
export function wrapped(text: string, columns: number): string[] {
  return text.split("\n").flatMap((line) => {
    const [indent] = line.match(/^ */)!;
    const room = Math.max(1, columns - indent.length);
    const trim = wrapAnsi(line, columns, { hard: true, trim: false }).includes(
      "\n",
    );
    return wrapAnsi(line.trimStart(), room, { hard: true, trim }).split("\n")
      .map((part) => indent + part);
  });
}

function typedText({ control }: Form, { typed }: FormDraft): string {
  if (control.kind !== "line") return "";
  return ` ${typed}▏${
    !typed && control.blank ? paint("dim", control.blank) : ""
  }`;
}

/** Draws the dice, and under each its tick box and the coach's advice. */
function dice(
  { faces, control }: Form,
  { kept, die: pointedAt, cursor, typed }: FormDraft,
  advised: readonly boolean[] | undefined,
  room: number,
): string[] {
  const width =
    DIE_WIDTHS.find((each) => (each + 1) * kept.length - 1 <= room) ?? 3;
  const row = (cell: (die: number) => string): string =>
    kept.map((_, die) => cell(die)).join(" ").trimEnd();
  const fitted = (long: string, short: string): string =>
    (width > 3 ? long : short).padEnd(width);

  const labels = row((die) => {
    if (control.kind !== "ticks") {
      return kept[die] ? fitted("  kept", "") : fitted("", "");
    }
    const isPointedAt = die === pointedAt && cursor === -1 && !typed;
    const [pointer, key] = [isPointedAt ? "❯" : " ", DIE_KEYS[die]];
    const label = fitted(
      `${pointer} ${key} [${kept[die] ? "x" : " "}]`,
      pointer + key,
    );
    return isPointedAt ? paint(["cyan", "bold"], label) : label;
  });
  const stars = advised &&
    row((die) =>
      advised[die] ? fitted(` ${STAR} keep`, ` ${STAR}`) : fitted("", "")
    );
  return [
    ...diceLines(faces!, kept, width),
    labels,
    ...stars ? [paint("yellow", stars)] : [],
  ];
}

function optionLines(
  options: readonly Option[],
  pointedAt?: Option,
  advised?: Option,
): string[] {
  const texts = options.map(({ key, label }) => `${key}  ${label}`);
  const width = Math.max(...texts.map((text) => text.length));
  return options.map((option, index) => {
    const text = option.about ? texts[index].padEnd(width) : texts[index];
    return [
      option === pointedAt ? paint(["cyan", "bold"], `❯ ${text}`) : `  ${text}`,
      ...option.about ? [paint("dim", option.about)] : [],
      ...option === advised ? [paint("yellow", STAR)] : [],
    ].join("  ");
  });
}

function beside(
  left: string[],
  width: number,
  margin: string,
  right: string[],
): string[] {
  return Array.from(
    { length: Math.max(left.length, right.length) },
    (_, row) =>
      `${left[row] ?? " ".repeat(width)}${margin}${right[row] ?? ""}`.trimEnd(),
  );
}
