/**
 * Makes text from a user or a program safe to show, and hides nothing in it.
 *
 * @module
 */

const INVISIBLE = /[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/gu;

const CHARACTER_NAMES: Record<string, string> = {
  " ": " ",
  "\t": "⟨tab⟩",
  "\n": "⟨newline⟩",
  "\r": "⟨return⟩",
  "\x1b": "⟨esc⟩",
};

/** Writes a character as `U+2013`. */
export function codePointOf(character: string): string {
  const hex = character.codePointAt(0)!.toString(16).toUpperCase();
  return `U+${hex.padStart(4, "0")}`;
}

/** Spells out each character of one line that cannot be seen. */
export function visible(text: string): string {
  return text.replace(
    INVISIBLE,
    (character) => CHARACTER_NAMES[character] ?? `⟨${codePointOf(character)}⟩`,
  );
}

/** Like {@linkcode visible}, but cuts a long line short. */
export function clipped(text: string, length: number = 120): string {
  return visible(text.length > length ? `${text.slice(0, length)}…` : text);
}

/** Puts a short piece of text in quotes, for a sentence. */
export function quoted(text: string): string {
  return `"${clipped(text, 40)}"`;
}
