/**
 * A source file as its language's parser reads it.
 *
 * @module
 */

import type { SyntaxNode, Tree } from "@lezer/common";
import type { Source } from "./files.ts";
import { type Grammar, type SyntaxRole, USUAL_ROLES } from "./grammar.ts";

/** `text` goes in place of what is from `start` to `end`. It moves no line. */
export interface SourceEdit {
  readonly path: string;
  /** The line that a message names, from 1. */
  readonly line: number;
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** A string's prefix and opening quotes, and then what it says. */
export const QUOTED = /^(\w*("""|'''|["'`]))([^]*)\2$/;

export class Syntax {
  readonly tree: Tree;
  readonly #roles = new Map<string, SyntaxRole>();

  constructor(readonly grammar: Grammar, readonly source: Source) {
    // After a directive, the parser for C takes "\r" for the start of a comment.
    const text = source.text.replace(/(\\?)\r\n/g, " $1\n");
    this.tree = grammar.parserFor(source.path).parse(text);
    const tables = [USUAL_ROLES, grammar.roles];
    for (const [role, names] of tables.flatMap(Object.entries)) {
      for (const name of names.split(" ")) {
        this.#roles.set(name, role as SyntaxRole);
      }
    }
  }

  roleOf({ name, parent }: SyntaxNode): SyntaxRole | undefined {
    return this.#roles.get(`${parent?.name}/${name}`) ?? this.#roles.get(name);
  }

  /** Lists the nodes that have one of these roles, in source order. */
  find(...roles: SyntaxRole[]): SyntaxNode[] {
    const found: SyntaxNode[] = [];
    for (const cursor = this.tree.cursor(); cursor.next();) {
      const role = this.#roles.get(cursor.name);
      if (role && roles.includes(role)) found.push(cursor.node);
    }
    return found;
  }

  /** Gives the text with spaces for these nodes. A string keeps its quotes. */
  without(...roles: ("comment" | "string")[]): string {
    const { text } = this.source;
    let code = "";
    for (const { from, to, firstChild } of this.find(...roles)) {
      const isJoined = firstChild && this.roleOf(firstChild) === "string";
      if (from < code.length || isJoined) continue;
      const [, open = "", close = ""] = text.slice(from, to).match(QUOTED) ??
        [];
      const [start, end] = [from + open.length, to - close.length];
      code += text.slice(code.length, start) +
        text.slice(start, end).replace(/./g, " ");
    }
    return code + text.slice(code.length);
  }

  lineAt(offset: number): number {
    return this.source.text.slice(0, offset).split("\n").length;
  }
}
