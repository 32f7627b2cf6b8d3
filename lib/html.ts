/**
 * HTML in which text stays text.
 *
 * @module
 */

import { escapeUTF8 } from "entities/escape";

/** HTML that is known to be safe. */
export interface Markup {
  readonly markup: string;
}

type Part = Markup | string | number | readonly Part[];

/** Fills a template, escaping every value that is not itself markup. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return { markup: String.raw({ raw: strings }, ...parts.map(render)) };
}

function render(part: Part): string {
  if (typeof part !== "object") return escapeUTF8(String(part));
  return "markup" in part ? part.markup : part.map(render).join("");
}
