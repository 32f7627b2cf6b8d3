/**
 * Joins modules into one file that keeps their types and comments, which
 * `deno bundle` would strip. It works because no two share a top-level name.
 *
 * @module
 */

import { edited, fileIn, linesOf, localImports, withLf } from "./edit.ts";
import * as library from "./library.ts";
import type { TextFiles } from "./starter.ts";

/** The modules that a starter uses, with those that a game imports first. */
const ROOTS = ["dialogue.ts", "chance.ts", "scripted_chance.ts", "on_deno.ts"];

/** An example would import what is no longer there. */
const EXAMPLE = /^ +\* ```ts\n[^]*?^ +\* ```\n/gm;

/** Gives a starter's `harness.ts`: each module after all that it imports. */
export function harnessSource(): string {
  const seen = new Set<string>();
  const parts = [
    "// The Loaded Dice checker. What your game imports comes first; the rest runs\n// the tests. You need not change any of it.\n",
  ];
  const add = (name: string): void => {
    if (seen.has(name)) return;
    seen.add(name);
    const source = withLf((library as TextFiles)[name]);
    const links = localImports(source);
    for (const { from } of links) add(fileIn(from));
    parts.push(
      edited(source, links.map((link) => [linesOf(source, link), ""]))
        .replace(EXAMPLE, "").replace(/( \*\n)+ \* @module\n/, "")
        .replace(/\n{3,}/g, "\n\n"),
    );
  };
  ROOTS.forEach(add);
  return parts.join("\n");
}
