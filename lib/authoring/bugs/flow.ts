/**
 * The small bugs that change which statements run.
 *
 * @module
 */

import type { Edit, Rule } from "./edits.ts";
import {
  around,
  bare,
  before,
  is,
  type Node,
  operatorOf,
  walk,
} from "./tree.ts";
import type { Variables } from "./variables.ts";

const droppedStatements: Rule = (node, variables) => {
  if (!canDrop(node, variables)) return [];
  const text = variables.grammar.nothing;
  return [{ kind: "statement", at: node, text, shown: node, drops: true }];
};

const swappedJumps: Rule = (node, variables) => {
  if (!is(node, "break", "continue")) return [];
  if (!is(around(node, "loop", "switch"), "loop")) return [];
  const isBreak = is(node, "break");
  // At the end of a loop, `continue` is the same as no `break`.
  if (isBreak && (isLast(node, "loop") || isOnlyWayOut(node, variables))) {
    return [];
  }
  const at = { from: node.from, to: node.from + node.role!.length };
  const text = isBreak ? "continue" : "break";
  return [{ kind: "operator", at, text, shown: node }];
};

const branches: Rule = (node, { grammar }) => {
  if (!is(node, "if")) return [];
  return node.parts.flatMap((part, i): Edit[] => {
    const keyword = before(node, i);
    // A test with no role, and nothing in it, is the `__main__` guard.
    const test = bare(part);
    if (!/^(el)?if$/.test(keyword.text) || !test.role && !test.parts.length) {
      return [];
    }
    const shown = { from: keyword.from, to: part.to };
    const edits = is(test, "boolean", "number") ? [] : [
      grammar.true,
      grammar.false,
    ].map((text): Edit => ({ kind: "condition", at: test, text, shown }));

    const outer = node.parent!;
    const joint = i > 0 ? keyword : is(outer, "if") && before(outer, 2);
    const isChained = joint && (i > 0 || outer.parts[2] === node);
    if (isChained && !earlierBranches(node, i).every(jumpsAway)) {
      edits.push({
        kind: "condition",
        at: { from: joint.from, to: keyword.to },
        text: "if",
        shown: { from: joint.from, to: part.to },
      });
    }
    return edits;
  });
};

export const FLOW_RULES: readonly Rule[] = [
  droppedStatements,
  swappedJumps,
  branches,
];

function canDrop(node: Node, variables: Variables): boolean {
  if (is(node, "return")) return !isLast(node, "function");
  if (is(node, "continue")) return !isLast(node, "loop");
  if (is(node, "break")) {
    return is(around(node, "loop", "switch"), "switch")
      ? !isLast(node, "switch")
      : !isOnlyWayOut(node, variables);
  }
  const action = is(node, "statement")
    ? node.parts[0]
    : is(node, "assignment") && is(node.parent, "block")
    ? node
    : undefined;
  // What is left is a comment in a string, housekeeping, or a `switch`'s value.
  if (!action?.parts.length || is(action, "string")) return false;
  if (/^case\b|^default\b/.test(node.parent!.text) && givesValue(node)) {
    return false;
  }
  if (/^main\(\);?$/.test(node.text)) return false;
  if (!is(action, "assignment") || /[^=\s]=$/.test(operatorOf(action))) {
    return true;
  }
  const { assignmentDeclares, checksFlow } = variables.grammar;
  return action.parts.every((part) => {
    const variable = variables.of(part);
    if (!variable || part === action.parts.at(-1)) return true;
    const needsValue = checksFlow && variable.empty &&
      (variable.constant || !is(variable.scope, "class"));
    const declares = variable.node === part &&
      (assignmentDeclares || checksFlow);
    return !declares && !needsValue;
  });
}

/** Says whether a node is in a `switch` that is used for its value. */
function givesValue(node: Node): boolean {
  return !is(around(node, "switch")?.parent, "block", "if", "loop");
}

/** Says whether nothing more would run after a statement, in its loop or the like. */
function isLast(node: Node, within: "loop" | "switch" | "function"): boolean {
  const { parent } = node;
  if (!parent || is(parent, within)) return true;
  if (is(parent, "loop")) return false;
  // Each case of a `switch` that ends in a jump is as good as the last.
  const inOrder = is(parent, "block", "case") &&
    !(within !== "switch" && is(parent.parent, "switch"));
  return !(inOrder && parent.parts.at(-1) !== node) && isLast(parent, within);
}

/** Says whether, without this `break`, what follows its loop would not compile. */
function isOnlyWayOut(node: Node, { grammar }: Variables): boolean {
  const loop = around(node, "loop");
  if (!grammar.checksFlow || !loop) return false;
  return loop.parent?.parts.at(-1) !== loop &&
    loop.parts.some((part) =>
      /^(true|\(\s*;\s*;\s*\))$/.test(bare(part).text)
    ) &&
    walk(loop).filter((other) =>
        is(other, "break") && around(other, "loop", "switch") === loop
      ).length === 1;
}

/** Gives the branches of a chain of `if`s that come before one of its tests. */
function earlierBranches(node: Node, test: number): Node[] {
  const own = node.parts.slice(0, test).filter((_, i) => i % 2 === 1);
  const outer = node.parent!;
  return is(outer, "if") && outer.parts[2] === node
    ? [...earlierBranches(outer, 2), ...own]
    : own;
}

function jumpsAway(node: Node | undefined): boolean {
  return is(node, "block")
    ? jumpsAway(node!.parts.at(-1))
    : is(node, "return", "break", "continue", "throw");
}
