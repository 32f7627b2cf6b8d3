/**
 * The small bugs that can be made in an expression.
 *
 * @module
 */

import type { Mutations, Rule } from "./rule.ts";
import type { Phrase } from "./tree.ts";
import type { Variable, Variables } from "./variables.ts";

type MixUps = Readonly<Partial<Record<string, readonly string[]>>>;

const BOUNDARIES: MixUps = {
  "<": ["<="],
  ">": [">="],
  "<=": ["<", "=="],
  ">=": [">", "=="],
  "==": [">=", "<="],
  "===": [">=", "<="],
};

/** Operators and the like that are written by mistake for each other. */
const OPPOSITES = [
  ["+", "-"],
  ["*", "/"],
  ["&&", "||"],
  ["and", "or"],
  ["==", "!="],
  ["===", "!=="],
  ["++", "--"],
  ["true", "false"],
  ["True", "False"],
  ["min", "max"],
  ["any", "all"],
  ["some", "every"],
  ["floor", "ceil"],
];

/** Operators whose mix-ups go only one way. */
const OPERATORS: MixUps = {
  "%": ["/"],
  "+=": ["=", "-="],
  "-=": ["=", "+="],
  "*=": ["="],
  "/=": ["="],
};

/** Calls that only tidy a value, so that a program runs without them. */
const TIDYING =
  /^(lower|upper|casefold|[lr]?strip|trim|to(Lower|Upper)(Case)?|to(lower|upper)|f?abs|sorted)$/;

export const EXPRESSION_RULES: readonly Rule[] = [
  operators,
  opposites,
  constants,
  droppedCalls,
  droppedSides,
  swaps,
];

function* operators(node: Phrase, variables: Variables): Mutations {
  const { operator, parts } = node;
  if (!operator) return;
  const at = node.before(parts.length - 1);
  const sorts = parts.map((part) => variables.sortOf(part));
  const joins = sorts.includes("text") || sorts.includes("list");
  for (const text of BOUNDARIES[operator] ?? []) {
    // Only numbers have an order, and `count <= 0` is the same as `count == 0`.
    const isIdle = operator[0] === "=" &&
      (joins || !sorts.includes("number") ||
        text === "<=" && parts[1].text === "0");
    if (!isIdle) yield { kind: "boundary", at, text };
  }
  const others = variables.grammar.mixUps?.[operator] ?? OPERATORS[operator];
  for (const text of others ?? oppositesOf(operator)) {
    if (!joins || !/^[-+*/%]/.test(text)) yield { kind: "operator", at, text };
  }
}

function* opposites(node: Phrase): Mutations {
  if (node.is("unary") && /^(!|not\b)/.test(node.text)) {
    const at = { from: node.from, to: node.parts[0].from };
    yield { kind: "operator", at, text: "" };
  }
  // Counting the wrong way in the head of a loop only hangs.
  const isCount = node.is("step") &&
    !node.around("statement", "binary", "index", "loop")?.is("loop");
  const at = isCount
    ? node.before(node.parts[0]?.from === node.from ? 1 : 0)
    : node.is("boolean") && !isLoopTest(node)
    ? node
    : node.call?.name;
  if (!at) return;
  for (const text of oppositesOf(at.text)) yield { kind: "operator", at, text };
}

function* constants(node: Phrase, variables: Variables): Mutations {
  const form = node.text.match(
    /^(-?(?:0|[1-9]\d*)(?:\.(\d+))?)([fFdDlLuUn]*)$/,
  );
  if (!node.is("number") || !form || isLoopTest(node)) return;
  const parent = node.parent!;
  const callee = parent.is("arguments") && parent.parent!.call?.name.text;
  const isStatus = callee === "exit" || parent.is("return") &&
      /^int\s+main\b/.test(node.around("function")?.text ?? "");
  const isLayout = callee === "repeat" ||
    parent.operator === "*" && variables.sortOf(parent) === "text";
  if (parent.is("case") || isStatus || isLayout) return;

  const [, digits, decimals = "", suffix] = form;
  // `total >= 51` is `total > 50`, which is a boundary already.
  const repeated = parent.parts[1] === node && !decimals &&
    { "<": 1, ">=": 1, ">": -1, "<=": -1 }[parent.operator];
  for (const step of +digits !== 0 || parent.isComparison ? [1, -1] : [1]) {
    const text = (+digits + step).toFixed(decimals.length) + suffix;
    if (step !== repeated) yield { kind: "constant", at: node, text };
  }
}

function* droppedCalls(node: Phrase): Mutations {
  if (!node.call || node.parent!.is("statement")) return;
  const { name, receiver, args } = node.call;
  if (name.text === "equalsIgnoreCase" || name.text === "strcasecmp") {
    const text = name.text === "strcasecmp" ? "strcmp" : "equals";
    yield { kind: "statement", at: name, text };
  }
  const isMethod = args.length === 0 ||
    /strip|Case$/.test(name.text) && receiver?.text !== "Character";
  const kept = isMethod ? receiver : args[0];
  if (!TIDYING.test(name.text) || args.length > 1 || !kept) return;
  const needsBrackets = kept.is("binary", "ternary") &&
    node.parent!.is("binary", "unary");
  const text = needsBrackets ? `(${kept.text})` : kept.text;
  yield { kind: "statement", at: node, text };
}

function* droppedSides(node: Phrase, { grammar }: Variables): Mutations {
  const [left, right] = node.parts;
  const isChain = grammar.chainsComparisons && node.isComparison &&
    left.isComparison;
  if (!node.isLogic && !isChain) return;
  const rest = node.code.slice((isChain ? left.parts[1] : right).from, node.to);
  yield { kind: "condition", at: node, text: left.text };
  yield { kind: "condition", at: node, text: rest };
}

/** Puts the nearest variable that is like it in place of one that is used. */
function* swaps(node: Phrase, variables: Variables): Mutations {
  const [used, parent] = [variables.of(node), node.parent!];
  if (!used || used.node === node) return;
  if (!variables.held(used) || parent.is("case")) return;
  const isTarget = parent.is("step") || parent.operator === ">>" ||
    parent.is("assignment") && parent.parts.at(-1) !== node;
  // A loop that counts with the wrong variable only hangs.
  if (isTarget && (parent.operator === "=" || used.scope.is("loop"))) return;

  const home = node.around("function");
  const isHere = (use: Phrase): boolean => use.around("function") === home;
  const likeness = (variable: Variable): string | undefined =>
    variable.type ?? variables.held(variable);
  const isReady = ({ node: declared, empty, scope }: Variable): boolean =>
    !isHere(declared) ||
    !(empty && variables.grammar.checksFlow) &&
      !declared.parent!.contains(node) ||
    scope.is("loop") && scope.parts.at(-1)!.contains(node);
  // Nobody writes `a < a` or `a.equals(a)`.
  const phrase = parent.is("arguments", "member") ? parent.parent! : parent;
  const beside = (phrase.is("binary", "assignment", "call") ? phrase.parts : [])
    .flatMap((part) => part.is("arguments", "member") ? part.parts : part);
  const [nearest] = variables.all
    .filter((other) =>
      other !== used && likeness(other) === likeness(used) &&
      !(isTarget && other.constant) &&
      variables.seenFrom(node, other.name) === other && isReady(other) &&
      !beside.some(({ text }) => text === other.name)
    )
    .flatMap((other) => [other.node, ...other.uses].filter(isHere))
    .sort((a, b) =>
      Math.abs(a.from - node.from) - Math.abs(b.from - node.from)
    );
  if (nearest) yield { kind: "variable", at: node, text: nearest.text };
}

function oppositesOf(text: string): string[] {
  const pair = OPPOSITES.find((each) => each.includes(text)) ?? [];
  return pair.filter((each) => each !== text);
}

/** Says whether a node is all that a loop tests, as in `while (true)`. */
function isLoopTest(node: Phrase): boolean {
  return node.around("loop")?.parts.some(({ bare }) => bare === node) ?? false;
}
