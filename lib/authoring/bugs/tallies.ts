/**
 * The small bugs in keeping score: the wrong player's total, a total that is
 * lost on the way, and a case that fails when there is nothing in it yet.
 *
 * @module
 */

import type { Edit, Rule } from "./edits.ts";
import {
  around,
  bare,
  contains,
  is,
  type Node,
  operatorOf,
  walk,
} from "./tree.ts";
import type { Variable, Variables } from "./variables.ts";

/** `scores[player]` becomes `scores[0]`, as when one player's code is copied. */
const stuckIndexes: Rule = (node, variables) => {
  const shown = around(node, "index");
  const index = variables.of(node);
  // A loop's counter takes every value in any run.
  if (!index || is(index.scope, "loop")) return [];
  if (!shown?.text.endsWith(`[${node.text}]`) || node.to !== shown.to - 1) {
    return [];
  }
  if (variables.held(index) !== "number") return [];
  return ["0", "1"].map((text) => ({
    kind: "variable",
    at: node,
    text,
    shown,
  }));
};

/** A branch that should only say something, such as "Try again", also clears a tally. */
const resets: Rule = (node, variables) => {
  const block = node.parent!;
  const isAlone = is(node, "statement") && is(node.parts[0], "call") &&
    is(block, "block") && block.parts.length === 1 && is(block.parent, "if");
  const loop = around(node, "loop");
  if (!isAlone || !loop) return [];
  return talliesIn(loop, node, variables).slice(0, 1).map(({ name }): Edit => ({
    kind: "statement",
    at: node,
    text: `${node.text.replace(/;$/, "")}; ${name} = 0;`,
    shown: node,
  }));
};

/** A branch that uses a tally is not taken while that is still 0. */
const guards: Rule = (node, variables) => {
  const { parent } = node;
  const branch = parent!.parts[parent!.parts.indexOf(node) + 1];
  const isTest = is(parent, "if") && !is(node, "block") && is(branch, "block");
  if (!isTest) return [];
  const isOnlyRead = ({ uses }: Variable): boolean => {
    const inside = uses.filter((use) => contains(branch, use));
    return inside.length > 0 && !inside.some(isAddedTo);
  };
  const test = bare(node);
  const { and = "&&" } = variables.grammar;
  return talliesIn(around(node, "loop"), node, variables)
    .filter(isOnlyRead)
    .slice(0, 1).map(({ name }): Edit => ({
      kind: "condition",
      at: test,
      text: `(${test.text}) ${and} ${name} != 0`,
      shown: test,
    }));
};

export const TALLY_RULES: readonly Rule[] = [stuckIndexes, resets, guards];

/** Lists the variables that start at 0, grow in a loop, and can be seen from a node. */
function talliesIn(
  loop: Node | undefined,
  node: Node,
  variables: Variables,
): Variable[] {
  const added = (loop ? walk(loop) : []).filter(isAddedTo);
  return [...new Set(added.flatMap((use) => variables.of(use) ?? []))].filter((
    tally,
  ) =>
    tally.value?.text === "0" && !is(tally.scope, "loop") &&
    variables.seenFrom(node, tally.name) === tally
  );
}

function isAddedTo(use: Node): boolean {
  const { parent } = use;
  return parent?.parts[0] === use &&
    (is(parent, "step") || operatorOf(parent) === "+=");
}
