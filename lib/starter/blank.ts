/**
 * What a starter's table holds where the student's function is to go.
 *
 * @module
 */

import { todo } from "./helpers.ts";

/** Stands in for a function in a table, such as `(faces) => …`. */
export function blank(row: string): () => never {
  return () => {
    throw todo(`a function in place of blank("${row}")`);
  };
}
