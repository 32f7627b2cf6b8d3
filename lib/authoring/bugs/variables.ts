/**
 * A file's variables: where each can be seen, and what sort of thing it holds.
 *
 * @module
 */

import type { Grammar } from "../../programs/grammar.ts";
import type { Phrase } from "./tree.ts";

export type Sort = "number" | "text" | "truth" | "list";

export interface Variable {
  readonly name: string;
  /** Its name, where it is declared. */
  readonly node: Phrase;
  readonly scope: Phrase;
  readonly type?: string;
  /** Its first value, or the collection that it runs through. */
  readonly value?: Phrase;
  /** Set if it runs through a collection. */
  readonly each?: boolean;
  /** Set if it is declared with no value. */
  readonly empty?: boolean;
  readonly constant?: boolean;
  readonly uses: Phrase[];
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
  readonly #ofNode = new Map<Phrase, Variable>();
  readonly #sorts = new Map<Variable, Sort | undefined>();

  constructor(readonly grammar: Grammar, readonly root: Phrase) {
    const nodes = root.walk();
    for (const node of nodes) {
      const [name, value] = node.parts;
      if (node.is("declaration", "parameters")) this.#declareListed(node);
      if (node.is("each", "loop")) this.#declareRunning(node);
      if (node.is("assignment")) this.#declareAssigned(node);
      if (node.is("declarator") && node.text.startsWith("#define") && value) {
        this.#declare(name, { value, constant: true });
      }
    }
    for (const node of nodes.filter(isVariable)) {
      const variable = this.#ofNode.get(node) ?? this.seenFrom(node, node.text);
      if (!variable) continue;
      this.#ofNode.set(node, variable);
      if (node !== variable.node) variable.uses.push(node);
    }
  }

  /** Gives the variable that a node names. */
  of(node: Phrase): Variable | undefined {
    return this.#ofNode.get(node);
  }

  /** Gives the variable that a name would mean at some place. */
  seenFrom(place: Phrase, name: string): Variable | undefined {
    const home = place.around("function");
    return this.#named.get(name)
      ?.filter(({ scope, node }) =>
        scope.contains(place) &&
        (node.from <= place.from || node.around("function") !== home)
      )
      .sort((a, b) => b.scope.from - a.scope.from)[0];
  }

  /** Says what sort of value an expression has, if that is plain. */
  sortOf(expression: Phrase | undefined): Sort | undefined {
    if (!expression) return undefined;
    const node = expression.bare;
    const variable = this.of(node);
    if (variable) return this.held(variable);
    if (node.is("number")) return "number";
    if (node.is("string")) return "text";
    if (node.is("list")) return "list";
    if (node.is("boolean") || node.isComparison) return "truth";
    if (node.call) return lookUp(RESULTS, node.call.name.text);
    if (node.is("ternary")) return this.sortOf(node.parts.at(-1));
    if (node.is("member") && /\.length$/.test(node.text)) return "number";
    if (node.is("index")) {
      const type = this.of(node.parts[0])?.type;
      return type ? lookUp(TYPES, type.replace("[]", "")) : undefined;
    }
    if (!/^([-+*%]|\/\/?)$/.test(node.operator)) return undefined;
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

  #sortAt(use: Phrase): Sort | undefined {
    const parent = use.parent!;
    const { operator } = parent;
    if (/^([<>]=?|-=?|\/\/?)$/.test(operator)) return "number";
    if (parent.isLogic || parent.is("if")) return "truth";
    return /^([=!]==?|\+?=)$/.test(operator)
      ? this.sortOf(parent.parts.find((part) => part !== use))
      : undefined;
  }

  /** `int a = 1, b`, `let [a, b] = pair`, or a list of parameters. */
  #declareListed(node: Phrase): void {
    const [{ typed }, { parts }] = [this.grammar, node];
    const isGiven = node.is("parameters") || node.parent?.is("parameters");
    const head = node.code.slice(node.from, parts[0]?.to);
    const constant = /\b(const|final)\b/.test(head);
    const isValue = (at: number): boolean => node.before(at).text.endsWith("=");
    for (const [at, part] of parts.entries()) {
      if (part.is("declaration") || isValue(at) || typed && at === 0) continue;
      const [target, value] = part.is("declarator")
        ? part.parts
        : [part, isValue(at + 1) ? parts[at + 1] : undefined];
      if (!target || target.text.endsWith(")")) continue;
      // The stars and brackets of `char *names[]` belong to its type.
      const type = this.#typeIn(node)?.concat(
        target.text.replace(/[^*[\]]/g, ""),
      );
      const names = target.walk().filter((name) => name.is("name"));
      for (const name of typed ? names.slice(0, 1) : names) {
        const own = typed || name === target ? value : undefined;
        this.#declare(name, {
          type,
          value: own,
          empty: !value && !isGiven,
          constant,
        });
      }
    }
  }

  /** `for (int die : dice)`, `for (const die of dice)` or `for die in dice`. */
  #declareRunning(node: Phrase): void {
    const { parts } = node;
    const at = parts.findIndex((_, n) =>
      /^(in|of|:)$/.test(node.before(n).text)
    );
    const names = parts.slice(0, Math.max(at, 0)).filter(isVariable);
    for (const name of names) {
      const value = names.length === 1 ? parts[at] : undefined;
      this.#declare(name, { type: this.#typeIn(node), value, each: true });
    }
  }

  /** `self.total = 0`, or in Python `total = 0`, where that is the first. */
  #declareAssigned(node: Phrase): void {
    const { parts } = node;
    const at = parts.findLastIndex((_, n) =>
      /(^|\s)=$/.test(node.before(n).text)
    );
    for (const name of parts.slice(0, Math.max(at, 0)).filter(isVariable)) {
      const isField = name.is("member");
      if (!isField && !this.grammar.assignmentDeclares) continue;
      const scope = name.around(isField ? "class" : "function") ?? this.root;
      const known = this.seenFrom(name, name.text);
      const shared = new RegExp(`\\b(global|nonlocal)\\b.*\\b${name.text}\\b`);
      if (known && (known.scope === scope || shared.test(scope.text))) continue;
      const value = parts.length === 2 ? parts[1] : undefined;
      this.#declare(name, { value, scope });
    }
  }

  #typeIn({ parts: [first] }: Phrase): string | undefined {
    const isNamed = this.grammar.typed && !/^(var|auto)$/.test(first.text);
    return isNamed ? first.text : undefined;
  }

  #declare(node: Phrase, facts: Partial<Variable>): void {
    const name = node.text;
    const variable: Variable = {
      name,
      node,
      scope: node.around("block", "loop", "function", "class") ?? this.root,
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
function isVariable(node: Phrase): boolean {
  const { parent } = node;
  if (!parent) return false;
  const call = parent.is("call") ? parent : parent.parent;
  if (call?.call?.name.to === node.to) return false;
  if (node.is("member")) return /^(self|this)\.\w+$/.test(node.text);
  const at = parent.parts.indexOf(node);
  return node.is("name") && !(parent.is("member") && at > 0) &&
    !(parent.is("function") && node.sibling(1)?.is("parameters")) &&
    !(parent.is("arguments") && parent.before(at + 1).text === "=");
}
