/**
 * Makes a doc comment's examples run outside the checkout. In a comment, an
 * example has its module's exports for nothing and imports the rest by path.
 *
 * @module
 */

import { importOf } from "../../lib/starter/edit.ts";
import { parseModule } from "../../lib/starter/syntax.ts";
import { read } from "./project.ts";

const PACKAGE: string = JSON.parse(read("deno.json")).name;
const EXPORTS = parseModule(read("mod.ts")).links.flatMap(({ names }) => names);

/** Gives Markdown in which each example imports from the package. */
export function withImports(markdown: string): string {
  return markdown.replace(/(?<=^```ts\n)[^]*?(?=^```$)/gm, (code) => {
    const { links, words, declarations } = parseModule(code);
    const names = EXPORTS.filter(({ as }) =>
      words.has(as) && !declarations.some(({ name }) => name === as)
    ).map(({ as, isType }) => isType ? `type ${as}` : as);
    const others = links.filter(({ from }) => !from.startsWith("."))
      .map(({ start, end }) => code.slice(start, end));
    const body = code.slice(links.at(-1)?.end).trimStart();
    return [...others, importOf(names, PACKAGE), body].join("\n");
  });
}
