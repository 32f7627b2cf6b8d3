/**
 * The worked examples in a task's comments. One is fenced as `example`, and each
 * of its lines is a statement, or else reads `CODE gives VALUE`.
 *
 * @module
 */

import { withLf } from "./edit.ts";
import type { Starter } from "./starter.ts";
import { parseModule } from "./syntax.ts";

export interface WorkedExample {
  /** The declaration that it documents, or else the file. */
  readonly name: string;
  readonly text: string;
  /** The same, with each claim as a call of `gives`. */
  readonly code: string;
}

const CLAIM = /^(.*) gives (?:a (?=Refusal))?(.*?)( \/\/.*)?$/gm;

/** Lists the examples of a starter's modules, in order. */
export function examplesOf({ modules }: Starter): WorkedExample[] {
  return Object.entries(modules).flatMap(([file, source]) => {
    const { comments, declarations } = parseModule(withLf(source));
    return comments.flatMap((comment) => {
      const [, text] = comment.text.match(/^```example\n([^]*?)\n```/m) ?? [];
      if (!text) return [];
      const name = declarations.find(({ doc }) => doc === comment)?.name;
      const code = text.replace(CLAIM, "gives(`$1`, $1, $2);$3");
      return { name: name ?? file, text, code };
    });
  });
}
