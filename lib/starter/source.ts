/**
 * Reads and edits our own TypeScript. It relies on the layout that `deno fmt`
 * gives, in which a declaration ends at the first line that is back at its indent.
 *
 * @module
 */

/** Something declared in a module, or a method. Lines count from 0. */
export interface Declaration {
  /** Such as `crag`, or `CragGame.play`. */
  readonly name: string;
  readonly start: number;
  /** For a function or method, the line that ends with its opening brace. */
  readonly opens?: number;
  readonly end: number;
}

const TOP_LEVEL =
  /^(?:export )?(?:async )?(function|class|const|interface|type) (\w+)/;
const METHOD = /^ {2}(?:protected )?(?:override )?(?:async )?(#?\w+)\(/;

/** Lists a module's declarations, in order, with each class before its methods. */
export function declarations(source: string): Declaration[] {
  const lines = source.split("\n");
  const from = (start: number, pattern: RegExp): number =>
    lines.findIndex((line, at) => at >= start && pattern.test(line));

  const found: Declaration[] = [];
  let owner: Declaration | undefined;
  for (const [start, line] of lines.entries()) {
    const [, kind, name] = line.match(TOP_LEVEL) ?? [];
    const method = owner && start < owner.end && line.match(METHOD)?.[1];
    if (method || kind === "function") {
      const indent = method ? "  " : "";
      found.push({
        name: method ? `${owner!.name}.${method}` : name,
        start,
        opens: from(start, /\{$/),
        end: from(start, new RegExp(`^${indent}}$`)),
      });
    } else if (kind) {
      // The last line of a union is indented, like all its others.
      const end = from(start, /^(\S.*)?;$|^(\S.*\{)?}$|^ {2}\|.*;$/);
      found.push({ name, start, end });
      if (kind === "class") owner = found.at(-1);
    }
  }
  return found;
}

/** Puts one statement in place of the body of every function and method. */
export function stubbed(
  source: string,
  body: (name: string) => string,
): string {
  const lines = source.split("\n");
  for (const { name, opens, end } of declarations(source).toReversed()) {
    if (opens === undefined) continue;
    const indent = lines[end].replace("}", "  ");
    lines.splice(opens + 1, end - opens - 1, indent + body(name));
  }
  return lines.join("\n");
}

/** Matches an import, in code or in a documented example. */
export const IMPORT =
  /^(?<prefix> +\* )?import (?<type>type )?\{(?<names>[^}]*)\} from "(?<from>\.[^"]*)";\n/gm;

/** Matches a documented example. */
export const EXAMPLE = /^ +\* ```ts\n(?<code>[^]*?)^ +\* ```\n/gm;

/** Lists the names that an import brings in, each with its `type` if it has one. */
export function namesIn(
  { type = "", names }: Record<string, string>,
): string[] {
  return names.split(",").map((name) => name.trim()).filter(Boolean)
    .map((name) => type + name);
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

/** Points every import elsewhere, and merges those that then share a file. */
export function relinked(
  source: string,
  target: (from: string) => string,
): string {
  const merged = Map.groupBy(
    [...source.matchAll(IMPORT)].map(({ groups }) => groups!).filter((
      { prefix },
    ) => !prefix),
    ({ from }) => target(from),
  );
  return source.replace(IMPORT, (text, prefix, _type, _names, from) => {
    const to = target(from);
    if (prefix) return text.replace(from, to);
    const names = merged.get(to)?.flatMap(namesIn);
    merged.delete(to);
    return names ? importOf(names, to) : "";
  });
}
