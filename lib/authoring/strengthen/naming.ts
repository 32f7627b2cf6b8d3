/**
 * Names a new transcript after the rule of the model's that it tests.
 *
 * @module
 */

import { wordsIn } from "../../transcript/tokens.ts";
import type { Bug } from "../bugs.ts";

const SIGNS: Record<string, string> = {
  ">=": "at least",
  "<=": "at most",
  "==": "is",
  "===": "is",
  "!=": "is not",
  "!==": "is not",
  ">": "over",
  "<": "under",
  "+": "plus",
  "-": "minus",
  "*": "times",
  "/": "divided by",
  "//": "divided by",
  "%": "mod",
  "&&": "and",
  "||": "or",
  "!": "not",
  "=": "is set to",
  "+=": "grows by",
  "-=": "shrinks by",
  "*=": "times",
  "++": "goes up",
  "--": "goes down",
};

const MAX_WORDS = 8;

const COMPARISON = /^([^"'&|]+?)\s*(?:[<>]=?|[=!]==?)\s*(-?[\w.]+)$/;
const RESET = /^(?:\w+ )*([^=\s]+)\s*=\s*0( after line \d+)?$/;
const PRINT = /\b(?:print\w*|log|puts|cout|write)\b[^"'`]*["'`](.*)["'`]/;

/**
 * Gives a few words, such as `total at least 50` or `turn is reset`, from the bugs that
 * a transcript catches. One that is `taken` gets the model's line too.
 */
export function nameFor(
  bugs: readonly Bug[],
  taken: ReadonlySet<string>,
): string {
  const rules = bugs.map((bug) => {
    const { rank, words } = ruleOf(bug);
    const all = spelt(words);
    const name = all.slice(0, MAX_WORDS).join(" ").slice(0, 60) || "rule";
    // A rule that has to be cut short says little.
    return { rank: all.length > MAX_WORDS ? rank + 3 : rank, name, bug };
  }).sort((a, b) => a.rank - b.rank);
  const [best] = rules;
  const free = rules.find(({ rank, name }) =>
    rank <= best.rank + 1 && !taken.has(name)
  );
  return free?.name ?? `${best.name} on line ${best.bug.line}`;
}

/** A rule that needs a run of its own ranks first. Most runs would catch the last. */
function ruleOf({ kind, was, now }: Bug): { rank: number; words: string } {
  const [, subject, edge] = was.match(COMPARISON) ?? [];
  const [, reset, after = ""] = !now && was.match(RESET) || [];
  const [, text] = was.match(PRINT) ?? [];
  if (kind === "boundary" && subject) return { rank: 0, words: was };
  if (reset) return { rank: 1, words: `${reset} is reset${after}` };
  if (kind === "constant" && subject && now.startsWith(subject)) {
    return { rank: 2, words: `${subject} next to ${edge}` };
  }
  if (text !== undefined) {
    const plain = text.replace(/\$?\{.*?\}|%[\d.]*\w|\\\w/g, " ");
    return { rank: 5, words: `says ${wordsIn(plain).join(" ")}` };
  }
  const words = was.replace(/^(else |el)?if\b/, "when");
  const isVague = !/\p{L}{3}/u.test(was) ||
    /^(break|continue|return)$/.test(was);
  return { rank: isVague ? 6 : kind === "condition" ? 3 : 4, words };
}

function spelt(code: string): string[] {
  return wordsIn(
    // A sign in a prompt, as in "y/n", is no operator. One that is a whole string may be.
    code.replace(/"[^"]*"|'[^']*'/g, (text) => wordsIn(text).join(" ") || text)
      .replace(/[<>=!+\-*/%&|]+/g, (sign) => ` ${SIGNS[sign] ?? ""} `)
      .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "),
  );
}
