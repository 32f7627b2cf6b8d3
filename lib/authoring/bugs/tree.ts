/**
 * A source file as a tree that looks the same in every language.
 *
 * @module
 */

import type { SyntaxNode } from "@lezer/common";
import type { Grammar, Role } from "../../programs/grammar.ts";
import type { Source } from "../../programs/language.ts";

export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Node extends Span {
  readonly role?: Role;
  /** Its source, with spaces for comments. */
  readonly text: string;
  /** What is in it, other than keywords, punctuation and operators. */
  readonly parts: readonly Node[];
  /** Set if the parser lost its way among these parts. */
  readonly broken?: boolean;
  parent?: Node;
}

/** Calls and lines that are no part of a game's logic. */
const HOUSEKEEPING =
  /^(seed|setSeed|srand(om)?|Random|default_rng|u?sleep(_for)?|Sleep|setTimeout|f?flush|close|setv?buf|require)$/;
const MAIN_GUARD = /^(__name__\b|import\.meta\.main$|require\.main\b)/;

/** Parses a file. Comments, imports, seeds and the like are left out or empty. */
export function treeOf(grammar: Grammar, { path, text }: Source): Node {
  const roles = new Map(
    Object.entries(grammar.roles).flatMap(([role, names]) =>
      names.split(" ").map((name) => [name, role as Role])
    ),
  );
  const tree = grammar.parserFor(path).parse(text);
  let code = "";
  tree.iterate({
    enter({ name, from, to }) {
      if (roles.get(name) !== "comment") return;
      code += text.slice(code.length, from) +
        text.slice(from, to).replace(/./g, " ");
    },
  });
  code += text.slice(code.length);

  const make = (role: Role | undefined, span: Span, parts: Node[]): Node => {
    const padded = code.slice(span.from, span.to);
    const from = span.to - padded.trimStart().length;
    const text = padded.trim();
    return { role, from, to: from + text.length, text, parts };
  };
  const join = (role: Role | undefined, first: Span, parts: Node[]) =>
    make(role, { from: first.from, to: parts.at(-1)!.to }, parts);

  /** Mends where a parser binds `not` or `>` too loosely, or `=` too tightly. */
  const mend = (node: Node): Node => {
    const [first, ...rest] = node.parts;
    if (node.role === "unary" && /^not\b/.test(node.text) && isLogic(first)) {
      const [left, right] = first.parts;
      return make("binary", node, [mend(join("unary", node, [left])), right]);
    }
    if (is(node, "binary") && loosenessOf(first) > loosenessOf(node)) {
      const [left, right] = first.parts;
      return make("binary", node, [
        left,
        mend(join("binary", right, [right, ...rest])),
      ]);
    }
    if (is(node, "binary", "ternary") && first?.role === "assignment") {
      const [target, value] = first.parts;
      if (!value) return node;
      const whole = join(node.role, value, [value, ...rest]);
      return make("assignment", node, [target, whole]);
    }
    return node;
  };

  const convert = (syntax: SyntaxNode): Node => {
    let role = roles.get(`${syntax.parent?.name}/${syntax.name}`) ??
      roles.get(syntax.name);
    const parts: Node[] = [];
    let broken = false;
    if (role === "comment" || role === "ignored") return make(role, syntax, []);
    for (let part = syntax.firstChild; part; part = part.nextSibling) {
      if (part.type.isError) broken = true;
      else if (!isToken(part.name)) {
        const node = convert(part);
        if (!is(node, "comment", "ignored")) parts.push(node);
      }
    }
    const { text } = make(role, syntax, parts);
    if (syntax.name === "PreprocArg") {
      if (/^-?\d[\d.]*$/.test(text)) role = "number";
      if (/^("[^"]*"|'[^']*')$/.test(text)) role = "string";
    }
    if (role === "member" && text.endsWith("]")) role = "index";
    if (role === "unary" && /^(\+\+|--)/.test(text)) role = "step";
    if (role === "unary" && /^-\d/.test(text) && is(parts[0], "number")) {
      return make("number", syntax, []);
    }
    const node = { ...make(role, syntax, parts), broken };
    const isHousekeeping = role === "call"
      ? HOUSEKEEPING.test(callOf(node).name)
      : MAIN_GUARD.test(text);
    if (isHousekeeping) return make(undefined, syntax, []);
    return broken ? node : mend(node);
  };

  const root = convert(tree.topNode);
  for (const node of walk(root)) {
    for (const part of node.parts) part.parent = node;
  }
  return root;
}

/** Says how late an operator binds, as far as logic goes. */
function loosenessOf(node: Node | undefined): number {
  return ["&&", "||"].indexOf(operatorOf(node));
}

function isToken(name: string): boolean {
  return !/^([A-Z]|(this|null|super|var|auto)$)/.test(name) ||
    /Op$|^(Equals|Arrow|Escape(Sequence)?|Interpolation(Start|End))$/.test(
      name,
    );
}

export function is(node: Node | undefined, ...roles: Role[]): boolean {
  return node?.role !== undefined && roles.includes(node.role);
}

/** Gives a node and all that is in it, in source order. */
export function walk(node: Node, all: Node[] = []): Node[] {
  all.push(node);
  for (const part of node.parts) walk(part, all);
  return all;
}

/** Gives the nearest node around this one that has one of these roles. */
export function around(node: Node, ...roles: Role[]): Node | undefined {
  const { parent } = node;
  return !parent || is(parent, ...roles) ? parent : around(parent, ...roles);
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}

/** Gives what is inside any brackets. */
export function bare(node: Node): Node {
  return node.role === "brackets" && node.parts.length === 1
    ? bare(node.parts[0])
    : node;
}

/** Gives the keyword or operator that comes just before one of a node's parts. */
export function before(node: Node, index: number): Span & { text: string } {
  const start = node.parts[index - 1]?.to ?? node.from;
  const end = node.parts[index]?.from ?? node.to;
  const gap = node.text.slice(start - node.from, end - node.from)
    .replaceAll("\\", " ");
  const from = start + gap.length - gap.trimStart().length;
  return { from, to: from + gap.trim().length, text: gap.trim() };
}

/** Gives the operator of a binary expression or an assignment. */
export function operatorOf(node: Node | undefined): string {
  return node && is(node, "binary", "assignment")
    ? before(node, node.parts.length - 1).text
    : "";
}

export function isLogic(node: Node | undefined): boolean {
  return /^(&&|\|\||and|or)$/.test(operatorOf(node));
}

export function isComparison(node: Node | undefined): boolean {
  return /^([<>]=?|[=!]==?)$/.test(operatorOf(node));
}

/** A call, taken apart. */
export interface Call extends Span {
  /** The function's own name, which the span covers. */
  readonly name: string;
  /** What comes before the dot. */
  readonly receiver?: Node;
  readonly args: readonly Node[];
}

export function callOf({ parts, from }: Node): Call {
  const at = parts.findLastIndex((part) => part.role === "arguments");
  const callee = parts[at - 1];
  const name = callee?.text.match(/\w+$/)?.[0] ?? "";
  const to = callee?.to ?? from;
  const receiver = at > 1
    ? parts[0]
    : is(callee, "member")
    ? callee.parts[0]
    : undefined;
  const args = parts[at]?.parts ?? [];
  return { name, from: to - name.length, to, receiver, args };
}

/** Gives the value of a number. */
export function valueOf({ text }: Node): number {
  const digits = text.replace(/[_']/g, "");
  return /^0[xb]/i.test(digits) ? Number(digits) : parseFloat(digits);
}
