/**
 * How much two lines have in common.
 *
 * @module
 */

import { wordsIn } from "./tokens.ts";

/** Says how alike two lines are, from 0 to 1. */
export type Likeness = (a: string, b: string) => number;

/** Makes a measure that cuts up each line once, for a caller that weighs many pairs. */
export function likenesses(): Likeness {
  const cache = new Map<string, Set<string>>();
  const stemsOf = (text: string): Set<string> => {
    if (!cache.has(text)) cache.set(text, stemsIn(text));
    return cache.get(text)!;
  };
  return (a, b) => {
    const [ours, theirs] = [stemsOf(a), stemsOf(b)];
    let [shared, all] = [0, 0];
    for (const stem of theirs) all += stem.length;
    for (const stem of ours) {
      all += stem.length;
      if (theirs.has(stem)) shared += 2 * stem.length;
    }
    return shared / (all || 1);
  };
}

/** Says how alike one pair of lines is, from 0 to 1. */
export function likeness(a: string, b: string): number {
  return likenesses()(a, b);
}

/** A word goes by its first four letters, and counts for as many. */
function stemsIn(text: string): Set<string> {
  const words = wordsIn(text);
  const pieces = words.length > 0 ? words : text.match(/\S/gu) ?? [];
  const anyValue = /[\d\n\0]/.test(text) ? ["##"] : [];
  return new Set([...pieces.map((word) => word.slice(0, 4)), ...anyValue]);
}
