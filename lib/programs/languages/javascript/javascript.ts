/**
 * JavaScript runs on Node. TypeScript, and JavaScript that uses `Deno`, runs on
 * the Deno that the harness itself is running on, which also stands in for a
 * Node that is too old.
 *
 * @module
 */

import { join } from "node:path";
import { type Language, stemOf, without } from "../../language.ts";
import { isForDeno, onDeno } from "./deno.ts";
import { crashIn, isSyntaxError, lackIn } from "./errors.ts";
import { howToAttach, INSPECTOR_TALK } from "./inspector.ts";
import { MISTAKES } from "./mistakes.ts";
import { onNode, recentNode } from "./node.ts";
import * as SHIM from "./shim.ts";

export const JAVASCRIPT: Language = {
  names: ["JavaScript", "TypeScript"],
  shim: SHIM,
  extension: /\.([cm]?[jt]s|JS)$/,

  startsIn(source, all) {
    const name = RegExp.escape(stemOf(source.path));
    const imported = new RegExp(`/${name}(\\.[cm]?[jt]s)?["']`);
    return !source.path.endsWith(".d.ts") &&
      !all.some(({ path, text }) =>
        path !== source.path && !/[._]test\./.test(path) && imported.test(text)
      );
  },

  crashIn,
  lackIn,
  isSyntaxError,
  mistakes: MISTAKES,
  driving: {
    ownMain: "statements",
    missing:
      /(\w+)(?:\(\.\.\.\))? is not a (?:function|constructor)|(?:Cannot find module|Module not found) ['"][^'"]*?([^'"/]+)['"]/,
    misdeclared: /is not a (function|constructor)/,
    // One name that cannot be imported must not keep the others from being called.
    fitted: (driver) =>
      driver.replace(
        /^import\s*(\{[\w\s,]*\})\s*from\s*(["']\.[^"']*["'])/gm,
        (all, names, file, at) =>
          /\b(as|type)\b/.test(names)
            ? all
            : `import * as $${at} from ${file}; const ${names} = $${at}`,
      ),
  },
  grammar: () => import("./grammar.ts" as string),

  async build(place) {
    const { scratch, submission: { entry, sources }, limits } = place;
    const shim = join(scratch.shims, "javascript");
    const heap = `--max-old-space-size=${Math.round(limits.memoryMB / 2)}`;
    const usesCrypto = sources.some(({ text }) => text.includes("crypto"));
    const preloads = ["main.cjs", ...usesCrypto ? ["crypto.cjs"] : []];
    const node = isForDeno(place)
      ? undefined
      : await scratch.once("node", recentNode);
    return {
      ...node
        ? onNode(node, place, shim, heap, preloads)
        : onDeno(place, shim, heap, preloads),
      howToAttach: (said) => howToAttach(said, entry.path, node?.path),
      tidyErrors: (errors) =>
        without(
          /^\s+at .*(node:|ext:|loaded-dice:)/,
          without(
            INSPECTOR_TALK,
            errors.replaceAll(`${shim}/`, "loaded-dice:"),
          ),
        ),
    };
  },
};
