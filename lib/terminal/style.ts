/**
 * Colour, where it is wanted. Nothing relies on it.
 *
 * @module
 */

import { styleText } from "node:util";

/** A colour or an emphasis. */
type Style = Parameters<typeof styleText>[0];

const wanted = Deno.stdout.isTerminal() && !Deno.noColor &&
  Deno.env.get("TERM") !== "dumb";

/** Styles text for standard output. */
export function paint(style: Style, text: string): string {
  return wanted ? styleText(style, text, { validateStream: false }) : text;
}
