/**
 * The small bugs that change which statements run.
 *
 * @module
 */

import type { Mutations, Rule } from "./rule.ts";
import type { Phrase } from "./tree.ts";
import type { Variables } from "./variables.ts";

export const FLOW_RULES: readonly Rule[] = [
  droppedStatements,
  swappedJumps,
  branches,
];

function* droppedStatements(node: Phrase, variables: Variables): Mutations {
  if (!canDrop(node, variables)) return;
  const text = variables.grammar.nothing;
  yield { kind: "statement", at: node, text, shown: node, drops: true };
}

function* swappedJumps(node: Phrase, variables: Variables): Mutations {
  const isBreak = node.is("break");
  if (!isBreak && !node.is("continue")) return;
  if (!node.around("loop", "switch")?.is("loop")) return;
  // At the end of a loop, `continue` is the same as no `break`.
  if (isBreak && (isLast(node, "loop") || isOnlyWayOut(node, variables))) {
    return;
  }
  const at = { from: node.from, to: node.from + node.role!.length };
  const text = isBreak ? "continue" : "break";
  yield { kind: "operator", at, text, shown: node };
}

/** The test of an `if` is always or never true, or an `else if` loses its `else`. */
function* branches(node: Phrase, { grammar }: Variables): Mutations {
  const [owner, test] = [node.parent!, node.bare];
  if (!owner.is("if")) return;
  const index = owner.parts.indexOf(node);
  const keyword = owner.before(index);
  // A test with no role, and nothing in it, is the `__main__` guard.
  if (!/^(el)?if$/.test(keyword.text) || !test.role && !test.parts[0]) return;
  const shown = { from: keyword.from, to: node.to };
  if (!test.is("boolean", "number")) {
    yield { kind: "condition", at: test, text: grammar.true, shown };
    yield { kind: "condition", at: test, text: grammar.false, shown };
  }

  if (earlierBranches(owner, index).every(jumpsAway)) return;
  const { from } = index > 0 ? keyword : owner.parent!.before(2);
  const at = { from, to: keyword.to };
  yield { kind: "condition", at, text: "if", shown: { from, to: node.to } };
}

function canDrop(node: Phrase, variables: Variables): boolean {
  if (node.is("return")) return !isLast(node, "function");
  if (node.is("continue")) return !isLast(node, "loop");
  if (node.is("break")) {
    return node.around("loop", "switch")?.is("switch")
      ? !isLast(node, "switch")
      : !isOnlyWayOut(node, variables);
  }
  const parent = node.parent!;
  const action = node.is("statement")
    ? node.parts[0]
    : node.is("assignment") && parent.is("block") && node;
  // What is left is a comment in a string, housekeeping, or a `switch`'s value.
  if (!action || action.parts.length === 0 || action.is("string")) return false;
  const givesValue = /^(case|default)\b/.test(parent.text) &&
    !node.around("switch")?.parent?.is("block", "if", "loop");
  if (givesValue || /^main\(\);?$/.test(node.text)) return false;
  if (!action.is("assignment") || /[^=\s]=$/.test(action.operator)) return true;

  const { assignmentDeclares, checksFlow } = variables.grammar;
  return action.parts.slice(0, -1).every((target) => {
    const variable = variables.of(target);
    const needsValue = checksFlow && variable?.empty &&
      (variable.constant || !variable.scope.is("class"));
    const declares = variable?.node === target &&
      (assignmentDeclares || checksFlow);
    return !declares && !needsValue;
  });
}

/** Says whether nothing more would run after a statement, in its loop or the like. */
function isLast(node: Phrase, within: "loop" | "switch" | "function"): boolean {
  const { parent } = node;
  if (!parent || parent.is(within)) return true;
  if (parent.is("loop")) return false;
  // Each case of a `switch` that ends in a jump is as good as the last.
  const inOrder = parent.is("block", "case") &&
    (within === "switch" || !parent.parent?.is("switch"));
  return !(inOrder && node.sibling(1)) && isLast(parent, within);
}

/** Says whether, without this `break`, what follows its loop would not compile. */
function isOnlyWayOut(node: Phrase, { grammar }: Variables): boolean {
  const loop = node.around("loop");
  if (!grammar.checksFlow || !loop?.sibling(1)) return false;
  const exits = loop.walk().filter((other) =>
    other.is("break") && other.around("loop", "switch") === loop
  );
  return exits.length === 1 &&
    loop.parts.some(({ bare }) => /^(true|\(\s*;\s*;\s*\))$/.test(bare.text));
}

/** Gives the branches of a chain of `if`s that come before one of its tests. */
function earlierBranches(node: Phrase, test: number): Phrase[] {
  const own = node.parts.slice(0, test).filter((_, i) => i % 2 === 1);
  const outer = node.parent!;
  return outer.is("if") && outer.parts[2] === node
    ? [...earlierBranches(outer, 2), ...own]
    : own;
}

function jumpsAway(node: Phrase): boolean {
  return node.is("block")
    ? node.parts.slice(-1).some(jumpsAway)
    : node.is("return", "break", "continue", "throw");
}
