/**
 * The numbers and words in a model that are worth typing at it.
 *
 * @module
 */

import {
  around,
  bare,
  before,
  callOf,
  is,
  type Node,
  operatorOf,
  valueOf,
  walk,
} from "./tree.ts";
import type { Variables } from "./variables.ts";

export interface Literals {
  readonly numbers: readonly number[];
  /** What the model compares something with, and never what it says. */
  readonly words: readonly string[];
}

const COMPARES =
  /^(equals(IgnoreCase)?|contentEquals|compare(To(IgnoreCase)?)?|localeCompare|(starts|ends)_?[wW]ith|strn?(case|i)?cmp)$/;
const SEARCHES =
  /^(contains(Key)?|includes|has|index(Of)?|find|count|get(OrDefault)?|put|strchr)$/;
const COLLECTS =
  /^(of|asList|Set|Map|(Hash|Tree)Set|ArrayList|(frozen)?set|list|tuple)$/;

export function literalsIn(files: readonly Variables[]): Literals {
  const nodes = files.flatMap(({ root }) => walk(root));
  const functions = new Set(
    nodes.filter((node) => is(node, "parameters")).map(nameOfFunction),
  );

  /** Gives the first value of the variable that a node names, in any file. */
  const definitionOf = (node: Node): Node | undefined => {
    const variable = files.map((file) => file.of(node)).find(Boolean) ??
      files.flatMap(({ all }) => all).find(({ name, constant }) =>
        constant && name === node.text.match(/\w+$/)?.[0]
      );
    const changes = variable?.uses.some((use) =>
      is(use.parent, "assignment") && use.parent!.parts[0] === use
    );
    return changes ? undefined : variable?.value;
  };

  /** Gives the strings that an expression stands for, or their letters if it is searched. */
  const wordsOf = (from?: Node, searched = false, depth = 0): string[] => {
    if (!from || depth > 8) return [];
    const node = bare(from);
    const inside = (parts: readonly (Node | undefined)[], letters = false) =>
      parts.flatMap((part) => wordsOf(part, letters, depth + 1));
    if (is(node, "string")) {
      const word = textOf(node);
      return word === undefined ? [] : searched ? [...word] : [word];
    }
    if (is(node, "name", "member")) {
      return inside([definitionOf(node)], searched);
    }
    if (is(node, "list")) return inside(node.parts);
    if (is(node, "index")) return inside(node.parts.slice(0, 1), true);
    if (is(node, "call")) {
      const { name, receiver, args } = callOf(node);
      if (name === "charAt") return inside([receiver], true);
      if (/^to(Lower|Upper)Case$|^(lower|upper)$/.test(name)) {
        return inside([receiver], searched);
      }
      const isMap = receiver?.text === "Map";
      return COLLECTS.test(name) || /^new \w+(Set|List)\b/.test(node.text)
        ? inside(args.filter((_, i) => !isMap || i % 2 === 0))
        : [];
    }
    // Java's `new String[] {"y", "n"}`.
    return node.role
      ? []
      : inside(node.parts.filter((part) => is(part, "list")));
  };

  const comparedAt = (node: Node): string[] => {
    const [left, right] = node.parts;
    const operator = operatorOf(node);
    if (/^([=!]==?|[<>]=?)$/.test(operator) && !/^typeof\b/.test(node.text)) {
      return [...wordsOf(left), ...wordsOf(right)];
    }
    if (/^(not\s+)?in$/.test(operator)) {
      return [...wordsOf(left), ...wordsOf(right, true)];
    }
    if (is(node, "case")) return node.parts.flatMap((part) => wordsOf(part));
    if (is(node, "table")) return keysOf(node);
    if (!is(node, "call")) return [];
    const { name, receiver, args } = callOf(node);
    if (COMPARES.test(name)) {
      return [receiver, ...args].flatMap((part) => wordsOf(part));
    }
    if (SEARCHES.test(name) && !functions.has(name)) {
      const [place, sought] = receiver ? [receiver, ...args] : args;
      return [...wordsOf(place, true), ...wordsOf(sought)];
    }
    return functions.has(name)
      ? args.flatMap((arg) => wordsOf(arg))
        .filter((word) => /^[\p{L}\d]{1,12}$/u.test(word))
      : [];
  };

  const numbers = nodes.filter((node) => is(node, "number")).map((node) =>
    // In a pattern, the sign is not part of the number.
    is(node.parent, "case") && before(node.parent!, 0).text === "-"
      ? -valueOf(node)
      : valueOf(node)
  );
  return {
    numbers: [...new Set(numbers.filter(Number.isFinite))],
    words: [...new Set(nodes.flatMap(comparedAt))],
  };
}

function nameOfFunction(parameters: Node): string | undefined {
  const { parts } = parameters.parent!;
  const own = parts[parts.indexOf(parameters) - 1];
  return (own ?? around(parameters, "declaration")?.parts[0])?.text;
}

function keysOf(table: Node): string[] {
  return table.parts.flatMap((part, i) => {
    if (part.role) {
      return before(table, i + 1).text === ":" ? textOf(part) ?? [] : [];
    }
    // An object with bare keys is a record, unless something is looked up in it.
    const [key] = part.parts;
    if (!key || is(key, "string")) return key && textOf(key) || [];
    const { parts } = table.parent!;
    const name = parts[parts.indexOf(table) - 1]?.text;
    if (!name) return [];
    const lookUp = new RegExp(
      `\\b${RegExp.escape(name)}\\[|in ${RegExp.escape(name)}\\b`,
    );
    return lookUp.test(around(table, "block")?.text ?? "") ? key.text : [];
  });
}

/** Gives what a string says, if it is plain text that could be typed. */
function textOf(node: Node): string | undefined {
  if (!is(node, "string") || node.parts.length > 0) return undefined;
  const text = node.text.match(/^\w*("""|'''|["'`])(.*)\1$/)?.[2];
  return text === undefined || /\\[^\\"']/.test(text)
    ? undefined
    : text.replace(/\\(.)/g, "$1");
}
