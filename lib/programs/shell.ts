/**
 * Writes a command for a person to paste into their own terminal.
 *
 * @module
 */

/** Quotes each word that needs it, for `sh`, or on Windows for PowerShell. */
export function commandLine(
  words: readonly string[],
  os: typeof Deno.build.os = Deno.build.os,
): string {
  if (os !== "windows") {
    return words.map((word) =>
      /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word)
        ? word
        : `'${word.replaceAll("'", "'\\''")}'`
    ).join(" ");
  }
  // PowerShell takes curly quotes for straight ones, and runs a quoted name only after &.
  // Double quotes suit cmd too, where nothing in them would be expanded.
  return words.map((word) =>
    /^[\w:./\\-][\w~:./\\-]*$/.test(word)
      ? word
      : /^[^"“”„$`%!\n]+(?<!\\)$/.test(word)
      ? `"${word}"`
      : `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`
  ).join(" ").replace(/^["']/, "& $&");
}
