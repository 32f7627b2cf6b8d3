/**
 * Follows a document's links, and refuses any that lead nowhere.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { UserError } from "../../lib/user_error.ts";
import { declarationsIn } from "./declarations.ts";
import { parse, type Token } from "./markdown.ts";
import { read, ROOT } from "./project.ts";

/** A link or image, and the place in the project that it leads to. */
export interface Link {
  readonly token: Token;
  readonly attribute: "href" | "src";
  readonly target: string;
  readonly anchor?: string;
}

/** Lists the links from a document to the project's own files. */
export function linksIn(path: string, tokens: readonly Token[]): Link[] {
  const inline = tokens.flatMap(({ children }) => children ?? []);
  return inline.flatMap((token, index): Link[] => {
    const attribute = token.type === "image" ? "src" : "href";
    const url = String(token.attrGet(attribute) ?? "");
    if (!url || URL.canParse(url)) return [];
    const broken = (why: string): Error =>
      new UserError(`${path}: the link to ${url} is broken: ${why}.`);

    const [file, heading] = decodeURI(url).split("#");
    const target = file ? join(dirname(path), file) : path;
    if (file && !existsSync(ROOT + target)) {
      throw broken("there is no such file");
    }
    if (heading && !hasHeading(file ? parse(read(target)) : tokens, heading)) {
      throw broken("there is no such heading");
    }

    const [{ type, content } = token, after] = inline.slice(index + 1);
    const allCode = type === "code_inline" && after?.type === "link_close";
    const named = allCode && file && !target.endsWith(content);
    const line = named ? lineOf(content, target) : undefined;
    if (line === -1) throw broken(`it does not have ${content}`);
    const anchor = line === undefined ? heading : `L${line + 1}`;
    return [{ token, attribute, target, anchor }];
  });
}

function hasHeading(tokens: readonly Token[], id: string): boolean {
  return tokens.some((token) => token.attrGet("id") === id);
}

/** Finds a declaration, with its doc comment, or a test's name. */
function lineOf(name: string, file: string): number {
  const source = read(file);
  const found = declarationsIn(file).find((each) =>
    each.name.split(".").at(-1) === name
  );
  return found
    ? source.slice(0, (found.doc ?? found).start).split("\n").length - 1
    : source.split("\n").findIndex((line) =>
      line.includes("Deno.test(") && line.includes(name)
    );
}
