/**
 * A file's variables: where each can be seen, and what sort of thing it holds.
 *
 * @module
 */

import type { Grammar } from "../../programs/grammar.ts";
import {
  around,
  bare,
  before,
  callOf,
  contains,
  is,
  isComparison,
  isLogic,
  type Node,
  operatorOf,
  walk,
} from "./tree.ts";

export type Sort = "number" | "text" | "truth" | "list";

export interface Variable {
  readonly name: string;
  /** Its name, where it is declared. */
  readonly node: Node;
  readonly scope: Node;
  readonly type?: string;
  /** Its first value, or the collection that it runs through. */
  readonly value?: Node;
  /** Set if it runs through a collection. */
  readonly each?: boolean;
  /** Set if it is declared with no value. */
  readonly empty?: boolean;
  readonly constant?: boolean;
  readonly uses: Node[];
}

const TYPES: [Sort, RegExp][] = [
  ["list", /[[<]/],
  ["text", /^(String|(std::)?string|char\*)$/],
  ["truth", /^bool(ean)?$/i],
  ["number", /\b(int|long|short|double|float|char|size_t|unsigned|Integer)$/],
];

const RESULTS: [Sort, RegExp][] = [
  [
    "number",
    /^(int|float|len|sum|abs|min|max|round|floor|count|rand(int|range)?|next(Int|Double)|parse(Int|Float)|Number|size|length|indexOf)$/,
  ],
  [
    "text",
    /^(str|String|input|prompt|question|lower|upper|strip|trim|to(Lower|Upper)Case|join|format|repeat|substring|to_?[sS]tring|next(Line)?)$/,
  ],
  ["list", /^(list|sorted|split)$/],
];

export class Variables {
  readonly all: Variable[] = [];
  readonly #named = new Map<string, Variable[]>();
  readonly #ofNode = new Map<Node, Variable>();
  readonly #sorts = new Map<Variable, Sort | undefined>();

  constructor(readonly grammar: Grammar, readonly root: Node) {
    const nodes = walk(root);
    for (const node of nodes) this.#declareIn(node);
    for (const node of nodes.filter(isVariable)) {
      const variable = this.#ofNode.get(node) ?? this.seenFrom(node, node.text);
      if (!variable) continue;
      this.#ofNode.set(node, variable);
      if (node !== variable.node) variable.uses.push(node);
    }
  }

  /** Gives the variable that a node names. */
  of(node: Node): Variable | undefined {
    return this.#ofNode.get(node);
  }

  /** Gives the variable that a name would mean at some place. */
  seenFrom(place: Node, name: string): Variable | undefined {
    const home = around(place, "function");
    return this.#named.get(name)
      ?.filter(({ scope, node }) =>
        contains(scope, place) &&
        (node.from <= place.from || around(node, "function") !== home)
      )
      .sort((a, b) => b.scope.from - a.scope.from)[0];
  }

  /** Says what sort of value an expression has, if that is plain. */
  sortOf(expression: Node | undefined): Sort | undefined {
    if (!expression) return undefined;
    const node = bare(expression);
    const variable = this.of(node);
    if (variable) return this.held(variable);
    if (is(node, "number")) return "number";
    if (is(node, "string")) return "text";
    if (is(node, "list")) return "list";
    if (is(node, "boolean") || isComparison(node)) return "truth";
    if (is(node, "call")) return lookUp(RESULTS, callOf(node).name);
    if (is(node, "ternary")) return this.sortOf(node.parts.at(-1));
    if (is(node, "member") && /\.length$/.test(node.text)) return "number";
    if (is(node, "index")) {
      const type = this.of(node.parts[0])?.type;
      return type ? lookUp(TYPES, type.replace("[]", "")) : undefined;
    }
    if (!/^([-+*%]|\/\/?)$/.test(operatorOf(node))) return undefined;
    const sorts = node.parts.map((part) => this.sortOf(part));
    return (["text", "list", "number"] as const).find((sort) =>
      sorts.includes(sort)
    );
  }

  /** Says what a variable holds, by its type, its first value or its uses. */
  held(variable: Variable): Sort | undefined {
    if (variable.type) return lookUp(TYPES, variable.type);
    if (!this.#sorts.has(variable)) {
      // One that is defined by itself must not be asked again.
      this.#sorts.set(variable, undefined);
      const { value, each, uses } = variable;
      const first = !each
        ? this.sortOf(value)
        : /^range\b/.test(value?.text ?? "")
        ? "number"
        : undefined;
      this.#sorts.set(
        variable,
        first ?? uses.map((use) => this.#sortAt(use)).find(Boolean),
      );
    }
    return this.#sorts.get(variable);
  }

  #sortAt(use: Node): Sort | undefined {
    const parent = use.parent!;
    const operator = operatorOf(parent);
    if (/^([<>]=?|-=?|\/\/?)$/.test(operator)) return "number";
    if (isLogic(parent) || is(parent, "if")) return "truth";
    return /^([=!]==?|\+?=)$/.test(operator)
      ? this.sortOf(parent.parts.find((part) => part !== use))
      : undefined;
  }

  #declareIn(node: Node): void {
    const { typed, assignmentDeclares } = this.grammar;
    const { parts } = node;
    const type = typed && !/^(var|auto)$/.test(parts[0]?.text)
      ? parts[0]?.text
      : undefined;
    if (is(node, "declaration", "parameters")) {
      const given = is(node, "parameters") || is(node.parent, "parameters");
      const head = node.text.slice(0, (parts[0]?.to ?? 0) - node.from);
      const constant = /\b(const|final)\b/.test(head);
      parts.forEach((part, i) => {
        if (is(part, "declaration") || before(node, i).text.endsWith("=")) {
          return;
        }
        if (typed && i === 0) return;
        const [target, value] = is(part, "declarator") ? part.parts : [
          part,
          before(node, i + 1).text.endsWith("=") ? parts[i + 1] : undefined,
        ];
        if (!target || target.text.endsWith(")")) return;
        // The stars and brackets of `char *names[]` belong to its type.
        const marks = target.text.replace(/[^*[\]]/g, "");
        const names = walk(target).filter((name) => is(name, "name"));
        for (const name of typed ? names.slice(0, 1) : names) {
          this.#declare(name, {
            type: type && type + marks,
            value: typed || name === target ? value : undefined,
            empty: !value && !given,
            constant,
          });
        }
      });
    } else if (is(node, "declarator") && node.text.startsWith("#define")) {
      if (parts[1]) {
        this.#declare(parts[0], { value: parts[1], constant: true });
      }
    } else if (is(node, "each") && is(parts.at(-2), "name")) {
      this.#declare(parts.at(-2)!, { type, value: parts.at(-1), each: true });
    } else if (is(node, "loop")) {
      const at = parts.findIndex((_, i) =>
        /^(in|:)$/.test(before(node, i).text)
      );
      const names = parts.slice(0, Math.max(at, 0)).filter(isVariable);
      for (const name of names) {
        const value = names.length === 1 ? parts[at] : undefined;
        this.#declare(name, { type, value, each: true, scope: node });
      }
    } else if (is(node, "assignment")) {
      const at = parts.findLastIndex((_, i) =>
        /(^|\s)=$/.test(before(node, i).text)
      );
      for (const name of parts.slice(0, Math.max(at, 0)).filter(isVariable)) {
        const isField = is(name, "member");
        if (!isField && !assignmentDeclares) continue;
        const scope = around(name, isField ? "class" : "function") ?? this.root;
        const known = this.seenFrom(name, name.text);
        const shared = new RegExp(
          `\\b(global|nonlocal)\\b.*\\b${name.text}\\b`,
        );
        if (known && (known.scope === scope || shared.test(scope.text))) {
          continue;
        }
        const value = parts.length === 2 ? parts[1] : undefined;
        this.#declare(name, { value, scope });
      }
    }
  }

  #declare(node: Node, facts: Partial<Variable>): void {
    const name = node.text;
    const variable: Variable = {
      name,
      node,
      scope: around(node, "block", "loop", "function", "class") ?? this.root,
      uses: [],
      ...facts,
      constant: facts.constant || /^[A-Z][A-Z\d_]+$/.test(name),
    };
    this.all.push(variable);
    this.#named.set(name, [...this.#named.get(name) ?? [], variable]);
    this.#ofNode.set(node, variable);
  }
}

function lookUp(table: [Sort, RegExp][], name: string): Sort | undefined {
  return table.find(([, pattern]) => pattern.test(name))?.[0];
}

/** Says whether a node could name a variable, or a field such as `self.total`. */
function isVariable(node: Node): boolean {
  const { parent } = node;
  if (!parent) return false;
  const call = is(parent, "call") ? parent : parent.parent;
  if (call && is(call, "call") && callOf(call).to === node.to) return false;
  if (is(node, "member")) return /^(self|this)\.\w+$/.test(node.text);
  const at = parent.parts.indexOf(node);
  return is(node, "name") && !(is(parent, "member") && at > 0) &&
    !(is(parent, "function") && is(parent.parts[at + 1], "parameters")) &&
    !(is(parent, "arguments") && before(parent, at + 1).text === "=");
}
