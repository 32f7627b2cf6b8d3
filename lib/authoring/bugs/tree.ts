/**
 * A source file as a tree that looks the same in every language.
 *
 * @module
 */

import type { SyntaxNode } from "@lezer/common";
import type { SyntaxRole } from "../../programs/grammar.ts";
import type { Syntax } from "../../programs/syntax.ts";

export interface Extent {
  readonly from: number;
  readonly to: number;
}

/** A call, taken apart. */
interface Call {
  /** The function's own name. */
  readonly name: Phrase;
  /** What comes before the dot. */
  readonly receiver?: Phrase;
  readonly args: readonly Phrase[];
}

/** A node of the tree: anything from a name to a whole file. */
export class Phrase implements Extent {
  readonly from: number;
  readonly to: number;
  readonly text: string;
  parent?: Phrase;
  /** Set if the parser lost its way among its parts. */
  isBroken = false;

  constructor(
    /** The whole file, with spaces for comments. */
    readonly code: string,
    { from, to }: Extent,
    readonly role?: SyntaxRole,
    /** What is in it, other than keywords, punctuation and operators. */
    readonly parts: readonly Phrase[] = [],
  ) {
    const padded = code.slice(from, to);
    this.text = padded.trim();
    this.from = to - padded.trimStart().length;
    this.to = this.from + this.text.length;
    for (const part of parts) part.parent = this;
  }

  is(...roles: SyntaxRole[]): boolean {
    return this.role !== undefined && roles.includes(this.role);
  }

  /** Gives it and all that is in it, in source order. */
  walk(all: Phrase[] = []): Phrase[] {
    all.push(this);
    for (const part of this.parts) part.walk(all);
    return all;
  }

  /** Gives the nearest phrase around it that has one of these roles. */
  around(...roles: SyntaxRole[]): Phrase | undefined {
    return this.parent?.is(...roles)
      ? this.parent
      : this.parent?.around(...roles);
  }

  /** Gives the part of its parent that is so many places after it. */
  sibling(step: number): Phrase | undefined {
    return this.parent?.parts[this.parent.parts.indexOf(this) + step];
  }

  contains(inner: Extent): boolean {
    return this.from <= inner.from && inner.to <= this.to;
  }

  /** What is inside any brackets. */
  get bare(): Phrase {
    const isBracketed = this.is("brackets") && this.parts.length === 1;
    return isBracketed ? this.parts[0].bare : this;
  }

  /** Gives the keyword or operator that comes just before one of its parts. */
  before(index: number): Phrase {
    const from = this.parts[index - 1]?.to ?? this.from;
    const to = this.parts[index]?.from ?? this.to;
    // A backslash only carries a line on.
    const gap = this.code.slice(from, to).replaceAll("\\", " ");
    const start = to - gap.trimStart().length;
    return new Phrase(this.code, {
      from: start,
      to: start + gap.trim().length,
    });
  }

  /** The operator of a binary expression or an assignment, or else "". */
  get operator(): string {
    const hasOne = this.is("binary", "assignment");
    return hasOne ? this.before(this.parts.length - 1).text : "";
  }

  get isLogic(): boolean {
    return /^(&&|\|\||and|or)$/.test(this.operator);
  }

  get isComparison(): boolean {
    return /^([<>]=?|[=!]==?)$/.test(this.operator);
  }

  get call(): Call | undefined {
    if (!this.is("call")) return undefined;
    const at = this.parts.findLastIndex((part) => part.is("arguments"));
    const callee = this.parts[at - 1];
    const to = callee?.to ?? this.from;
    const from = to - (callee?.text.match(/\w+$/)?.[0].length ?? 0);
    const owner = at > 1 ? this : callee?.is("member") ? callee : undefined;
    return {
      name: new Phrase(this.code, { from, to }),
      receiver: owner?.parts[0],
      args: this.parts[at]?.parts ?? [],
    };
  }
}

/** Calls and lines that are no part of a game's logic. */
const HOUSEKEEPING =
  /^(seed|setSeed|srand(om)?|Random|default_rng|u?sleep(_for)?|Sleep|setTimeout|f?flush|close|setv?buf|require)$/;
const MAIN_GUARD = /^(__name__\b|import\.meta\.main$|require\.main\b)/;

/** The parser's names for keywords, punctuation and operators. */
const TOKEN =
  /^(?![A-Z]|(this|null|super|var|auto)$)|Op$|^(Equals|Arrow|Escape(Sequence)?|Interpolation(Start|End))$/;

/** Comments, imports, seeds and the like are left out or empty. */
export function treeOf(syntax: Syntax): Phrase {
  const code = syntax.without("comment");
  const convert = (node: SyntaxNode): Phrase => {
    const parts: Phrase[] = [];
    let isBroken = false;
    for (let part = node.firstChild; part; part = part.nextSibling) {
      isBroken ||= part.type.isError;
      const role = syntax.roleOf(part);
      if (role === "comment" || role === "ignored") continue;
      if (!TOKEN.test(part.name)) parts.push(convert(part));
    }
    const text = code.slice(node.from, node.to).trim();
    const role = roleByText(node.name, syntax.roleOf(node), text);
    const phrase = new Phrase(code, node, role, role === "number" ? [] : parts);
    phrase.isBroken = isBroken;
    const isHousekeeping = phrase.call
      ? HOUSEKEEPING.test(phrase.call.name.text)
      : MAIN_GUARD.test(text);
    if (isHousekeeping) return new Phrase(code, node);
    return isBroken ? phrase : rebound(phrase);
  };
  return convert(syntax.tree.topNode);
}

/** Tells apart what a parser gives one name. */
function roleByText(
  name: string,
  role: SyntaxRole | undefined,
  text: string,
): SyntaxRole | undefined {
  const isMacro = name === "PreprocArg";
  if ((isMacro || role === "unary") && /^-?\d[\w.]*$/.test(text)) {
    return "number";
  }
  if (isMacro && /^("[^"]*"|'[^']*')$/.test(text)) return "string";
  if (role === "member" && text.endsWith("]")) return "index";
  return role === "unary" && /^(\+\+|--)/.test(text) ? "step" : role;
}

/** Mends where a parser binds `not` or `>` too loosely, or `=` too tightly. */
function rebound(node: Phrase): Phrase {
  const { code, role, parts: [first, ...rest] } = node;
  const [left, right] = first?.parts ?? [];
  if (!right) return node;
  if (node.is("unary") && /^not\b/.test(node.text) && first.isLogic) {
    const negated = new Phrase(code, { ...node, to: left.to }, role, [left]);
    return new Phrase(code, node, "binary", [rebound(negated), right]);
  }
  const looseness = ({ operator }: Phrase): number =>
    ["&&", "||"].indexOf(operator);
  const isMisbound = node.is("binary") && looseness(first) > looseness(node) ||
    node.is("binary", "ternary") && first.is("assignment");
  if (!isMisbound) return node;
  const tail = new Phrase(code, { ...node, from: right.from }, role, [
    right,
    ...rest,
  ]);
  return new Phrase(code, node, first.role, [left, rebound(tail)]);
}
