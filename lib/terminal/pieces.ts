/**
 * Dice and score cards, as lines of text. Colour only repeats what shape shows.
 *
 * @module
 */

import type { Faces } from "../core/views.ts";
import type { Card } from "./form.ts";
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

/** The columns that a die takes. */
export const DIE_WIDTH = 9;

/** Draws dice side by side. A kept die has a double border. */
export function diceLines(
  faces: Faces,
  kept: readonly boolean[] = [],
): string[] {
  const dice = faces.map((face, die) => {
    const [top, side, bottom] = kept[die]
      ? ["╔═══════╗", "║", "╚═══════╝"]
      : ["╭───────╮", "│", "╰───────╯"];
    const middle = PIPS[face - 1].map((pips) => `${side} ${pips} ${side}`);
    return [top, ...middle, bottom]
      .map((line) => kept[die] ? paint("green", line) : line);
  });
  return dice[0].map((_, row) => dice.map((lines) => lines[row]).join(" "));
}

/** Gives the columns that every line of a card takes. */
export function cardWidth({ rows }: Card): number {
  return Math.max(...rows.map(({ name }) => name.length)) + 11;
}

/** Draws a card. An open row shows what it would score, as `+8`. */
export function cardLines(card: Card, pointedAt?: number): string[] {
  const width = cardWidth(card);
  const line = (left: string, right: unknown): string =>
    left + String(right).padStart(width - left.length);
  const rows = card.rows.map(({ name, points }, index) => {
    if (points !== null) {
      return paint(card.offers ? "dim" : "none", line(`   ✓ ${name}`, points));
    }
    const left = `${String(index + 1).padStart(2)} ${name}`;
    const offer = `+${card.offers![index]}`;
    return index === pointedAt
      ? paint(["cyan", "bold"], line(`❯ ${left}`, offer))
      : line(`  ${left}`, offer);
  });
  const total = card.rows.reduce((sum, { points }) => sum + (points ?? 0), 0);
  return [
    ...rows,
    paint("dim", `  ${"─".repeat(width - 2)}`),
    paint("bold", line("     Total", total)),
  ];
}
