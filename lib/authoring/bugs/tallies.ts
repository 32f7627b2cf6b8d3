/**
 * The small bugs in keeping score: the wrong player's total, a total that is
 * lost on the way or never cleared, and a case that fails when there is nothing in it yet.
 *
 * @module
 */

import type { Mutation, Mutations, Rule } from "./rule.ts";
import type { Phrase } from "./tree.ts";
import type { Variable, Variables } from "./variables.ts";

export const TALLY_RULES: readonly Rule[] = [
  stuckIndexes,
  resets,
  lostResets,
  guards,
];

/** `scores[player]` becomes `scores[0]`, as when one player's code is copied. */
function* stuckIndexes(node: Phrase, variables: Variables): Mutations {
  const index = variables.of(node);
  const isIndex = node.around("index")?.to === node.to + 1 &&
    node.code[node.from - 1] === "[";
  if (!isIndex || !index || variables.held(index) !== "number") return;
  // A loop's counter takes every value in any run.
  if (index.scope.is("loop")) return;
  for (const text of ["0", "1"]) yield { kind: "variable", at: node, text };
}

/** A branch that should only say something, such as "Try again", also clears a tally. */
function* resets(node: Phrase, variables: Variables): Mutations {
  const block = node.parent!;
  const isAlone = node.is("statement") && node.parts[0]?.is("call") &&
    block.is("block") && block.parts.length === 1 && block.parent?.is("if");
  const [tally] = isAlone ? talliesAt(node, variables) : [];
  if (!tally) return;
  const text = `${node.text.replace(/;$/, "")}; ${tally.name} = 0;`;
  yield { kind: "statement", at: node, text };
}

/** A branch that uses a tally is not taken while that is still 0. */
function* guards(node: Phrase, variables: Variables): Mutations {
  const branch = node.parent!.is("if") && !node.is("block") && node.sibling(1);
  if (!branch || !branch.is("block")) return;
  const tally = talliesAt(node, variables).find(({ uses }) => {
    const inside = uses.filter((use) => branch.contains(use));
    return inside.length > 0 && !inside.some(isAddedTo);
  });
  if (!tally) return;
  const { and = "&&" } = variables.grammar;
  const text = `(${node.bare.text}) ${and} ${tally.name} != 0`;
  yield { kind: "condition", at: node.bare, text, shown: node.bare };
}

/**
 * A tally that starts afresh in each round of a loop is carried over instead: always,
 * or only when the round ends at one particular `break`.
 */
function* lostResets(node: Phrase, variables: Variables): Mutations {
  const tally = variables.of(node);
  const loop = node.around("loop");
  const shown = node.around("declaration", "assignment");
  const isReset = tally?.node === node && tally.value?.text === "0" &&
    tally.uses.some(isAddedTo);
  if (!isReset || !loop || !shown || shown.text.includes(",")) return;
  const round = shown.parent!;
  if (!round.is("block") || !loop.parent!.is("block")) return;

  const [{ name }, { keeping }] = [tally, variables.grammar];
  const declaredFirst = (other: string): string =>
    shown.text.replace(/\w+(?=\s*=)/, other).replace(/;?$/, "; ") +
    node.code.slice(loop.from, shown.from);
  const upTo = (to: number, text: string, after?: Phrase): Mutation => {
    const at = { from: keeping ? shown.from : loop.from, to };
    return { kind: "statement", at, text, shown, drops: true, after };
  };
  yield upTo(
    shown.to,
    keeping ? `${name} = ${keeping(name)}` : declaredFirst(name),
  );

  const breaks = round.walk().filter((each) =>
    each.is("break") && each.from > shown.to &&
    round.contains(each.around("loop", "switch")!)
  );
  const kept = `${keeping?.("kept_") ?? "kept_"}; kept_ = 0;`;
  for (const each of breaks.length > 1 ? breaks : []) {
    const play = shown.text.replace(/0;?$/, kept) +
      node.code.slice(shown.to, each.from);
    const text = keeping
      ? `${play}kept_ = ${name}; break`
      : `${declaredFirst("kept_")}${play}{ kept_ = ${name}; break; }`;
    yield upTo(each.to, text, each);
  }
}

/** Lists the variables that start at 0, grow in a node's loop, and can be seen from it. */
function talliesAt(node: Phrase, variables: Variables): Variable[] {
  const added = node.around("loop")?.walk().filter(isAddedTo) ?? [];
  return added.flatMap((use) => variables.of(use) ?? []).filter((tally) =>
    tally.value?.text === "0" && !tally.scope.is("loop") &&
    variables.seenFrom(node, tally.name) === tally
  );
}

function isAddedTo(use: Phrase): boolean {
  const { parent } = use;
  return parent?.parts[0] === use &&
    (parent.is("step") || parent.operator === "+=");
}
