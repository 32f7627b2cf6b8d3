/**
 * Dice and score cards, as lines of text. Colour only repeats what shape shows.
 *
 * @module
 */

import { totalOf } from "../coach/screen.ts";
import type { Faces } from "../core/views.ts";
import { type Card, columnsOf } from "./form.ts";
import { paint } from "./style.ts";

/** For each face, its three rows of three places. */
const PIPS = [
  ["     ", "  ●  ", "     "],
  ["●    ", "     ", "    ●"],
  ["●    ", "  ●  ", "    ●"],
  ["●   ●", "     ", "●   ●"],
  ["●   ●", "  ●  ", "●   ●"],
  ["●   ●", "●   ●", "●   ●"],
];

/** Marks what the coach advises. */
export const STAR = "★";

/** The columns that a die may take. The smallest shows a numeral. */
export const DIE_WIDTHS = [9, 7, 3];

/** Draws dice side by side. A kept die has a double border. */
export function diceLines(
  faces: Faces,
  kept: readonly boolean[] = [],
  width: number = DIE_WIDTHS[0],
): string[] {
  const dice = faces.map((face, die) => {
    const [nw, ne, sw, se, across, side] = kept[die] ? "╔╗╚╝═║" : "╭╮╰╯─│";
    const edge = across.repeat(width - 2);
    const inside = width === 3
      ? [face]
      : PIPS[face - 1].map((pips) => width === 9 ? ` ${pips} ` : pips);
    return [
      nw + edge + ne,
      ...inside.map((row) => side + row + side),
      sw + edge + se,
    ]
      .map((line) => kept[die] ? paint("green", line) : line);
  });
  return dice[0].map((_, row) => dice.map((lines) => lines[row]).join(" "));
}

/** The columns for one player's points. */
const CELL = 4;

/** Gives the columns that every line of a card takes. */
export function cardWidth({ rows, cards }: Card): number {
  const longest = Math.max(...rows.map(({ name }) => name.length));
  return longest + "❯ 12  ★".length + CELL * (cards?.length ?? 1);
}

/** Draws a card, or several side by side. An open row shows what it would score, as `+8`. */
export function cardLines(
  card: Card,
  { pointedAt = -1, advised = -1, ruled = true } = {},
): string[] {
  const { offers, player = 0 } = card;
  const [width, columns] = [cardWidth(card), columnsOf(card)];
  const line = (left: string, cells: unknown[]): string =>
    left.padEnd(width - CELL * cells.length) +
    cells.map((cell) => String(cell).padStart(CELL)).join("");
  const rows = card.rows.map(({ name, points }, index) => {
    const cells: unknown[] = columns.map(({ rows }) =>
      rows[index].points ?? "·"
    );
    if (points !== null) {
      return paint(offers ? "dim" : "none", line(`   ✓ ${name}`, cells));
    }
    const left = `${String(index + 1).padStart(2)} ${name} ${
      index === advised ? STAR : ""
    }`;
    cells[player] = `+${offers![index]}`;
    return index === pointedAt
      ? paint(["cyan", "bold"], line(`❯ ${left}`, cells))
      : line(`  ${left}`, cells);
  });
  return [
    ...card.cards
      ? [paint("bold", line("", columns.map(({ name }) => name)))]
      : [],
    ...rows,
    ...ruled ? [paint("dim", `  ${"─".repeat(width - 2)}`)] : [],
    paint("bold", line("     Total", columns.map(({ rows }) => totalOf(rows)))),
  ];
}
