/**
 * The numbers and words in a model that are worth typing at it.
 *
 * @module
 */

import { QUOTED } from "../../programs/syntax.ts";
import type { Phrase } from "./tree.ts";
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
  const nodes = files.flatMap(({ root }) => root.walk());
  const functions = new Set(
    nodes.filter((node) => node.is("parameters")).map(nameOfFunction),
  );

  /** Gives the first value of the variable that a node names, in any file. */
  const definitionOf = (node: Phrase): Phrase | undefined => {
    const variable = files.map((file) => file.of(node)).find(Boolean) ??
      files.flatMap(({ all }) => all).find(({ name, constant }) =>
        constant && name === node.text.match(/\w+$/)?.[0]
      );
    const changes = variable?.uses.some((use) =>
      use.parent?.is("assignment") && use.parent.parts[0] === use
    );
    return changes ? undefined : variable?.value;
  };

  /** Gives the strings that an expression stands for, or their letters if it is searched. */
  const wordsOf = (from?: Phrase, searched = false, depth = 0): string[] => {
    if (!from || depth > 8) return [];
    const node = from.bare;
    const inside = (parts: readonly (Phrase | undefined)[], letters = false) =>
      parts.flatMap((part) => wordsOf(part, letters, depth + 1));
    if (node.is("string")) {
      const word = textOf(node);
      return word === undefined ? [] : searched ? [...word] : [word];
    }
    if (node.is("name", "member")) {
      return inside([definitionOf(node)], searched);
    }
    if (node.is("list")) return inside(node.parts);
    if (node.is("index")) return inside(node.parts.slice(0, 1), true);
    if (node.call) {
      const { name: { text: name }, receiver, args } = node.call;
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
      : inside(node.parts.filter((part) => part.is("list")));
  };

  const comparedAt = (node: Phrase): string[] => {
    const [left, right] = node.parts;
    if (node.isComparison && !/^typeof\b/.test(node.text)) {
      return [...wordsOf(left), ...wordsOf(right)];
    }
    if (/^(not\s+)?in$/.test(node.operator)) {
      return [...wordsOf(left), ...wordsOf(right, true)];
    }
    if (node.is("case")) return node.parts.flatMap((part) => wordsOf(part));
    if (node.is("table")) return keysOf(node);
    if (!node.call) return [];
    const { name: { text: name }, receiver, args } = node.call;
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

  const numbers = nodes.filter((node) => node.is("number")).map(valueOf);
  return {
    numbers: [...new Set(numbers.filter(Number.isFinite))],
    words: [...new Set(nodes.flatMap(comparedAt))],
  };
}

function valueOf({ text, parent }: Phrase): number {
  const digits = text.replace(/[_']/g, "");
  const value = /^0[xb]/i.test(digits) ? Number(digits) : parseFloat(digits);
  // In a pattern, the sign is not part of the number.
  return parent!.is("case") && parent!.before(0).text === "-" ? -value : value;
}

function nameOfFunction(parameters: Phrase): string | undefined {
  const declared = parameters.around("declaration")?.parts[0];
  return (parameters.sibling(-1) ?? declared)?.text;
}

function keysOf(table: Phrase): string[] {
  return table.parts.flatMap((part, i) => {
    if (part.role) {
      return table.before(i + 1).text === ":" ? textOf(part) ?? [] : [];
    }
    // An object with bare keys is a record, unless something is looked up in it.
    const [key] = part.parts;
    if (!key || key.is("string")) return key && textOf(key) || [];
    const name = RegExp.escape(table.sibling(-1)?.text ?? "");
    const lookUp = new RegExp(`\\b${name}\\[|in ${name}\\b`);
    return name && lookUp.test(table.around("block")!.text) ? key.text : [];
  });
}

/** Gives what a string says, if it is plain text that could be typed. */
function textOf(node: Phrase): string | undefined {
  if (!node.is("string") || node.parts.length > 0) return undefined;
  const text = node.text.match(QUOTED)?.[3];
  return text === undefined || /\n|\\[^\\"']/.test(text)
    ? undefined
    : text.replace(/\\(.)/g, "$1");
}
