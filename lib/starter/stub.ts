/**
 * Takes the answers out of a reference module.
 *
 * @module
 */

import { type Edit, edited, importOf, indentAt } from "./edit.ts";
import { parseModule } from "./syntax.ts";

/** Leaves every function, method and function in a table to be written. */
export function stubbed(file: string, source: string): string {
  const { declarations, cells, links, comments } = parseModule(source);
  const bodies = declarations.flatMap(({ name, start, body }): Edit[] => {
    const indent = indentAt(source, start);
    const todo = `throw todo("${name} in ${file}");`;
    return body ? [[body, `{\n${indent}  ${todo}\n${indent}}`]] : [];
  });
  const blanks = cells.map((cell): Edit => [
    cell,
    `blank(${JSON.stringify(cell.row)})`,
  ]);

  const imports = (bodies.length ? importOf(["todo"], "./helpers.ts") : "") +
    (blanks.length ? importOf(["blank"], "./blank.ts") : "");
  const heading = comments.find(({ text }) => text.endsWith("@module"));
  const at = links[0]?.start ?? (heading ? heading.end + "\n\n".length : 0);
  return edited(source, [
    ...bodies,
    ...blanks,
    [{ start: at, end: at }, links.length ? imports : `${imports}\n`],
  ]);
}
