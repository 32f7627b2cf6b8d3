/**
 * Changes a module's text at the places that `syntax.ts` finds, so that the rest
 * keeps its comments and its layout.
 *
 * @module
 */

import { type Link, parseModule, type SourceSpan } from "./syntax.ts";

export type Replacement = readonly [SourceSpan, string];

/** A copy of the project may have CRLF, and all that follows expects LF. */
export function withLf(source: string): string {
  return source.replaceAll("\r\n", "\n");
}

/** Puts new text in place of each span. No two may overlap. */
export function edited(source: string, edits: readonly Replacement[]): string {
  return edits.toSorted(([a], [b]) => b.start - a.start).reduce(
    (text, [{ start, end }, to]) => text.slice(0, start) + to + text.slice(end),
    source,
  );
}

/** Widens a span to the whole of its lines. */
export function linesOf(
  source: string,
  { start, end }: SourceSpan,
): SourceSpan {
  return {
    start: source.slice(0, start).lastIndexOf("\n") + 1,
    end: source.indexOf("\n", end - 1) + 1 || source.length,
  };
}

/** Gives the spaces that start the line of an offset. */
export function indentAt(source: string, offset: number): string {
  const { start } = linesOf(source, { start: offset, end: offset });
  return source.slice(start).match(/^[ \t]*/)![0];
}

/** Gives the file that an import names, which is all that a starter keeps of its path. */
export function fileIn(from: string): string {
  return from.split("/").at(-1)!;
}

/** Lists a module's imports of other files. */
export function localImports(source: string): Link[] {
  return parseModule(source).links.filter(({ from }) => from.startsWith("."));
}

/** Writes an import as `deno fmt` would. */
export function importOf(names: Iterable<string>, from: string): string {
  const key = (name: string): string => name.replace("type ", "").toLowerCase();
  const sorted = [...new Set(names)].sort((a, b) => key(a) < key(b) ? -1 : 1);
  const line = `import { ${sorted.join(", ")} } from "${from}";\n`;
  if (line.length <= 81) return line;
  return `import {\n${
    sorted.map((name) => `  ${name},\n`).join("")
  }} from "${from}";\n`;
}

/** Points every relative import elsewhere, and merges those that then share a file. */
export function relinked(
  source: string,
  target: (from: string) => string,
): string {
  const merged = Map.groupBy(localImports(source), ({ from }) => target(from));
  const edits = [...merged].flatMap(([to, links]) =>
    links.map((link, index): Replacement => [
      linesOf(source, link),
      index === 0 ? importOf(links.flatMap(namesIn), to) : "",
    ])
  );
  return edited(source, edits);
}

/** Lists the names that an import brings in, as they are written in its braces. */
function namesIn({ names }: Link): string[] {
  return names.map(({ name, as, isType }) =>
    `${isType ? "type " : ""}${name}${as === name ? "" : ` as ${as}`}`
  );
}
