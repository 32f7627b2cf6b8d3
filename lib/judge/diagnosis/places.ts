/**
 * Looks up the places, each `file:line`, that a trace names in a program's source.
 *
 * @module
 */

import type { Source } from "../../programs/files.ts";
import { languageOf } from "../../programs/languages/index.ts";
import { Syntax } from "../../programs/syntax.ts";
import { clipped } from "../../transcript/visible.ts";

/** How much of a program is parsed. A file with more than its share is no student's own. */
const MAX_PARSED = 5_000_000;

export async function parsed(
  source: Source,
  all: readonly Source[],
): Promise<Syntax | undefined> {
  if (source.text.length > MAX_PARSED / all.length) return undefined;
  const grammar = await languageOf(source.path)?.grammar();
  return grammar && new Syntax(grammar.default, source);
}

/** Splits `file:line`. */
export function placeOf(site: string): [string, number] {
  const colon = site.lastIndexOf(":");
  return [site.slice(0, colon), Number(site.slice(colon + 1))];
}

/** Gives the text of a `file:line`. */
export function codeAt(
  site: string,
  sources: readonly Source[],
): string | undefined {
  const [file, line] = placeOf(site);
  const code = sourceOf(file, sources)?.text.split("\n")[line - 1];
  return code && clipped(code.trim().replaceAll("\t", " "), 100);
}

/** Gives the calls that lead to the innermost loop that a stuck program was in at every look. */
export async function loopAround(
  looks: readonly (readonly string[])[],
  sources: readonly Source[],
): Promise<string[] | undefined> {
  const outer: string[] = [];
  let found: string[] | undefined;
  for (let depth = 1; looks[0]?.at(-depth); depth++) {
    const calls = [...new Set(looks.map((calls) => calls.at(-depth) ?? ""))];
    const head = await headOfLoop(calls, sources);
    if (head) found = [head, ...outer];
    if (calls.length > 1) break;
    outer.unshift(calls[0]);
  }
  return found;
}

/** Gives the place of the test of the innermost loop that holds all these places. */
async function headOfLoop(
  sites: readonly string[],
  sources: readonly Source[],
): Promise<string | undefined> {
  const places = sites.map(placeOf);
  const [[file]] = places;
  const source = sourceOf(file, sources);
  const syntax = source && await parsed(source, sources);
  if (!syntax || places.some(([each]) => each !== file)) return undefined;
  const loop = syntax.find("loop").findLast(({ from, to }) => {
    const [first, last] = [syntax.lineAt(from), syntax.lineAt(to - 1)];
    return places.every(([, line]) => first <= line && line <= last);
  });
  const head = loop?.getChild("while") ?? loop;
  return head && `${file}:${syntax.lineAt(head.from)}`;
}

/** Java names a file without its folder, so two that share a name give nothing. */
function sourceOf(
  file: string,
  sources: readonly Source[],
): Source | undefined {
  const named = sources.filter(({ path }) => `/${path}`.endsWith(`/${file}`));
  return named.length === 1 ? named[0] : undefined;
}
