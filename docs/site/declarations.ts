/**
 * Finds what a file of TypeScript or Java declares, by name.
 *
 * @module
 */

import { parser } from "@lezer/java";
import { type Declaration, parseModule } from "../../lib/starter/syntax.ts";
import { UserError } from "../../lib/user_error.ts";
import { read } from "./project.ts";

type Found = Pick<Declaration, "name" | "start" | "end" | "doc">;
type Node = ReturnType<typeof parser.parse>["topNode"];

/** Lists a file's declarations. A file in any other language has none. */
export function declarationsIn(file: string): readonly Found[] {
  const source = read(file);
  if (file.endsWith(".java")) {
    return inJava(source, parser.parse(source).topNode);
  }
  try {
    return file.endsWith(".ts") ? parseModule(source).declarations : [];
  } catch (error) {
    throw new UserError(`Cannot read ${file}: ${(error as Error).message}`);
  }
}

/** Members are named as in TypeScript: `Die.roll`, `Die.constructor`. */
function inJava(source: string, parent: Node, owner: string = ""): Found[] {
  const found: Found[] = [];
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    const words = node.name === "ConstructorDeclaration"
      ? ["constructor"]
      : [node, ...node.getChildren("VariableDeclarator")]
        .flatMap((each) => each.getChildren("Definition"))
        .map(({ from, to }) => source.slice(from, to));
    for (const word of words) {
      const name = owner + word;
      const body = node.getChild("ClassBody");
      found.push(
        { name, start: node.from, end: node.to },
        ...body ? inJava(source, body, `${name}.`) : [],
      );
    }
  }
  return found;
}
