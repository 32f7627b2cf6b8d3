/**
 * `deno task index` rewrites `index.ts`. Static imports let plain `deno test`,
 * which may not list a folder, and the installed command carry every file.
 *
 * @module
 */

import { readdirSync } from "node:fs";

/** Gives what `index.ts` should hold for the files that are here now. */
export function indexSource(): string {
  const paths = readdirSync(import.meta.dirname!, {
    recursive: true,
    encoding: "utf8",
  }).filter((path) => /\.transcript$|suite\.json$/i.test(path)).sort();
  return [
    "// Written by `deno task index`. Do not edit.",
    ...paths.map((path, n) =>
      `import file${n} from "./${path}" with { type: "text" };`
    ),
    "",
    "/** The text of every bundled file, by its path. */",
    "export const BUNDLED: Readonly<Record<string, string>> = {",
    ...paths.map((path, n) => `  "${path}": file${n},`),
    "};",
    "",
  ].join("\n");
}

if (import.meta.main) {
  Deno.writeTextFileSync(new URL("index.ts", import.meta.url), indexSource());
}
