/**
 * JavaScript runs on Node. TypeScript, and JavaScript that uses `Deno`, runs on
 * the Deno that the harness itself is running on.
 *
 * @module
 */

import { join } from "node:path";
import { type Language, stemOf, without } from "../../language.ts";
import { askTool, filesOfTool, findTool } from "../../tools.ts";
import shim from "./shim.cjs" with { type: "text" };

export const JAVASCRIPT: Language = {
  names: ["JavaScript", "TypeScript"],
  shim: {
    "shim.cjs": shim,
    // On Deno, `import { randomInt }` does not see what shim.cjs has changed.
    "imports.json": JSON.stringify({
      imports: { "node:crypto": "./crypto.mjs" },
      scopes: { "./crypto.mjs": { "node:crypto": "node:crypto" } },
    }),
    "crypto.mjs": `export * from "node:crypto";
    const crypto = process.getBuiltinModule("node:crypto");
    export const randomInt = (...args) => crypto.randomInt(...args);
    export default crypto;`,
  },
  extension: /\.[cm]?[jt]s$/,

  startsIn(source, all) {
    const name = RegExp.escape(stemOf(source.path));
    const imported = new RegExp(`/${name}(\\.[cm]?[jt]s)?["']`);
    return !source.path.endsWith(".d.ts") &&
      !all.some(({ path, text }) =>
        path !== source.path && !/[._]test\./.test(path) && imported.test(text)
      );
  },

  crashIn: (errors) =>
    errors.match(
      /(?<=^error: (?:Uncaught (?:\(in promise\) )?)?)(?!Uncaught|\(in).*|^[\w.$]*Error\b.*/m,
    )?.[0],

  async build({ scratch, submission, limits }) {
    const shim = join(scratch.shims, "shim.cjs");
    const entry = `./${submission.entry.path}`;
    const heap = `--max-old-space-size=${Math.round(limits.memoryMB / 2)}`;
    const tidyErrors = (errors: string): string =>
      without(/^\s+at .*(node:|ext:|shim\.cjs)|^Node\.js v/, errors);

    const needsDeno = entry.endsWith("ts") ||
      submission.sources.some(({ text }) => /\bDeno\.\w/.test(text));
    if (needsDeno) {
      const deno = Deno.execPath();
      const flags = ["-q", "-A", "--cached-only", "--no-lock", "--no-config"];
      return {
        command: [
          ...[deno, "run", ...flags, "--unstable-detect-cjs"],
          ...["--unstable-sloppy-imports", `--v8-flags=${heap}`],
          ...["--import-map", join(scratch.shims, "imports.json")],
          ...["--preload", shim, entry],
        ],
        tools: [deno],
        limitsOwnMemory: true,
        tidyErrors,
      };
    }
    const node = await scratch.once("node", () =>
      askTool(
        findTool("node", "A JavaScript program needs Node.js"),
        ...["-p", "process.execPath"],
      ));
    return {
      command: [node, heap, "--require", shim, entry],
      tools: filesOfTool(node),
      tidyErrors,
    };
  },
};
