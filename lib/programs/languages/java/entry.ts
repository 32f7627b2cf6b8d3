/**
 * Finds the files that a Java program could start in.
 *
 * @module
 */

import type { Source } from "../../files.ts";
import { codeOnly, mentions, stemOf } from "../../language.ts";

const MAIN = /\bvoid\s+main\s*\(/;
const STATIC_MAIN = /\bstatic\b[\w\s]*\bvoid\s+main\s*\(/;

/** From Java 25 a `main` need not be static, and then the class to start may inherit it. */
export function startsIn(source: Source, all: readonly Source[]): boolean {
  if (STATIC_MAIN.test(codeOnly(source.text))) return true;
  const bases = all.filter(({ text }) =>
    MAIN.test(codeOnly(text)) && !STATIC_MAIN.test(codeOnly(text))
  );
  const family = new Set(bases);
  for (const parent of family) {
    for (const each of all) if (inherits(each, parent)) family.add(each);
  }
  return family.has(source) && !all.some((each) => inherits(each, source));
}

function inherits(child: Source, parent: Source): boolean {
  const clauses = codeOnly(child.text).match(/\b(extends|implements)\b[^{;]*/g);
  return child !== parent &&
    mentions(clauses?.join() ?? "", stemOf(parent.path));
}
