/**
 * Tells a mistyped word from another word.
 *
 * @module
 */

import leven from "leven";

/** Gives a text without its letter case and its layout. */
export function plainOf(text: string): string {
  return text.toLowerCase().replace(/\s+/g, " ").trim();
}

/** Counts the characters that must change to make one text the other. */
export function distance(a: string, b: string): number {
  return leven(plainOf(a), plainOf(b));
}

/** Says whether two words are a slip of the fingers apart. */
export function isTypo(a: string, b: string): boolean {
  const longer = Math.max(a.length, b.length);
  if (longer < 3 || Math.abs(a.length - b.length) > 1) return false;
  const lettersIn = (word: string): string => [...word].sort().join("");
  const isSwap = lettersIn(a) === lettersIn(b) && a[0] === b[0] &&
    leven(a, b) <= 2;
  // Changing one letter of three too often makes another word.
  return isSwap || leven(a, b) === 1 && (a.length !== b.length || longer > 3);
}

/** Finds the name that was probably meant, in any letter case, if one is near. */
export function nearest(
  name: string,
  names: Iterable<string>,
): string | undefined {
  const distanceTo = (other: string): number => distance(name, other);
  return [...names]
    .filter((other) => distanceTo(other) <= Math.min(2, name.length / 3))
    .sort((a, b) => distanceTo(a) - distanceTo(b))[0];
}
