/**
 * What a rule for making small bugs gives.
 *
 * @module
 */

import type { Extent, Phrase } from "./tree.ts";
import type { Variables } from "./variables.ts";

export type BugKind =
  | "boundary"
  | "operator"
  | "constant"
  | "statement"
  | "condition"
  | "variable";

/** `text` goes in place of what is `at` some part of a file. */
export interface Mutation {
  readonly kind: BugKind;
  readonly at: Extent;
  readonly text: string;
  /** What to quote, if not the least that makes sense alone around the rule's node. */
  readonly shown?: Extent;
  /** Set if a whole statement goes. */
  readonly drops?: boolean;
  /** Set if it goes only after this other statement has run. */
  readonly after?: Extent;
}

export type Mutations = Iterable<Mutation>;

/** Gives the bugs of one sort that can be made at a node, which has a parent. */
export type Rule = (node: Phrase, variables: Variables) => Mutations;
