/**
 * Reads which names one statement at the top of a Python or JavaScript file sets,
 * uses and calls.
 *
 * @module
 */

import type { SyntaxNode } from "@lezer/common";

export interface LooseStatement {
  readonly node: SyntaxNode;
  /** Set if it only defines or imports, or keeps itself from running when it is imported. */
  readonly isCode: boolean;
  /** The variables that it gives a value, or changes. */
  readonly sets: Set<string>;
  /** The names that it reads as it runs, and those of them that it calls or looks into. */
  readonly uses: Set<string>;
  readonly runs: Set<string>;
  /** The names that its functions will use, other than their own variables. */
  readonly later: Set<string>;
}

const CODE =
  /^(Function|Class|Decorated|Import|Export|Interface|Type|Enum)|Comment$/;
const GUARD = /^if\b.*\b(__name__|require\.main|import\.meta\.main)\b/;
/** A call on one of these changes nothing of the program's. */
const OUTSIDE =
  /^(console|process|sys|unittest|doctest|assert|time|random|os)$/;
const VARIABLE = /^Variable(Name|Definition)$/;
const BINDER = /^(ParamList|(Function|Class)Definition|ImportStatement)$/;
const FUNCTION = /^(Function|Arrow|Lambda|Method|Class)(?!Body)/;

export function statementOf(node: SyntaxNode, source: string): LooseStatement {
  const textOf = ({ from, to }: SyntaxNode): string => source.slice(from, to);
  const [sets, uses, runs, later] = [0, 0, 0, 0].map(() => new Set<string>());

  const visit = (
    at: SyntaxNode,
    own?: { names: Set<string>; used: Set<string> },
  ): void => {
    const name = textOf(at);
    if (at.name === "PropertyName") (own?.used ?? runs).add(name);
    const isShorthand = at.name === "PropertyDefinition" &&
      at.parent!.name === "Property" && !at.nextSibling;
    if (VARIABLE.test(at.name) || isShorthand) {
      if (isBound(at)) (own?.names ?? sets).add(name);
      else if (own) own.used.add(name);
      else {
        uses.add(name);
        if (/^(Call|New|Member)Expression$/.test(at.parent!.name)) {
          runs.add(name);
        }
        if (isChanged(at) && !OUTSIDE.test(name)) {
          sets.add(name === "module" ? "exports" : name);
        }
      }
    }
    const inner = !own && FUNCTION.test(at.name)
      ? { names: new Set<string>(), used: new Set<string>() }
      : own;
    for (let child = at.firstChild; child; child = child.nextSibling) {
      // A function's name belongs to what is around it.
      const isName = inner !== own && /^Variable/.test(child.name) &&
        !/Arrow|Lambda/.test(at.name);
      visit(child, isName ? own : inner);
    }
    if (!inner || own) return;
    const shared = new Set(name.match(/(?<=\bglobal .*)\w+/g));
    for (const each of inner.used.difference(inner.names).union(shared)) {
      later.add(each);
    }
  };
  visit(node);

  // What is handed to a call, and kept nowhere, is run at once.
  const isCall = sets.size === 0;
  return {
    node,
    isCode: CODE.test(node.name) || GUARD.test(textOf(node)),
    ...{ sets, uses, later },
    runs: isCall ? runs.union(uses).union(later) : runs,
  };
}

/** Says whether this is where a name is declared, or in Python assigned. */
function isBound(name: SyntaxNode): boolean {
  const parent = name.parent!.name;
  if (name.name === "VariableDefinition" || BINDER.test(parent)) return true;
  if (name.prevSibling?.name === "as") return true;
  let next = name.nextSibling;
  while (next && /^(,|VariableName|TypeDef)$/.test(next.name)) {
    next = next.nextSibling;
  }
  return parent === "AssignStatement" && next?.name === "AssignOp" ||
    /^ForStatement$|Comprehension/.test(parent) && next?.name === "in";
}

/** Finds `a` in `a += 1`, `a[0] = 1`, `a.b = 1` and `a.append(1)`. */
function isChanged(name: SyntaxNode): boolean {
  let whole = name;
  while (
    whole.parent!.name === "MemberExpression" &&
    whole.parent!.from === name.from
  ) whole = whole.parent!;
  const parent = whole.parent!;
  return parent.from === name.from &&
    (/^(Assign|Update|Postfix)/.test(parent.name) ||
      whole !== name && parent.name === "CallExpression" &&
        parent.parent!.name === "ExpressionStatement");
}
