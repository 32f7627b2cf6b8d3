/**
 * The shims' sources, as static imports so that the installed command has them.
 *
 * @module
 */

import compiler from "./java/Compiler.java" with { type: "text" };
import dice from "./java/Dice.java" with { type: "text" };
import harness from "./java/Harness.java" with { type: "text" };
import keyboard from "./java/Keyboard.java" with { type: "text" };
import loader from "./java/Loader.java" with { type: "text" };
import rewriter from "./java/Rewriter.java" with { type: "text" };
import runner from "./java/Runner.java" with { type: "text" };
import sleep from "./java/Sleep.java" with { type: "text" };
import terminal from "./java/Terminal.java" with { type: "text" };
import c from "./shim.c" with { type: "text" };
import javascript from "./shim.cjs" with { type: "text" };
import cpp from "./shim.hpp" with { type: "text" };
import python from "./shim.py" with { type: "text" };

export const SHIMS: Readonly<Record<string, string>> = {
  "Compiler.java": compiler,
  "java/Dice.java": dice,
  "java/Harness.java": harness,
  "java/Keyboard.java": keyboard,
  "java/Loader.java": loader,
  "java/Rewriter.java": rewriter,
  "java/Runner.java": runner,
  "java/Sleep.java": sleep,
  "java/Terminal.java": terminal,
  "shim.c": c,
  "shim.cjs": javascript,
  "shim.hpp": cpp,
  "shim.py": python,

  // On Deno, `import { randomInt }` does not see what shim.cjs has changed.
  "imports.json": JSON.stringify({
    imports: { "node:crypto": "./crypto.mjs" },
    scopes: { "./crypto.mjs": { "node:crypto": "node:crypto" } },
  }),
  "crypto.mjs": `export * from "node:crypto";
    const crypto = process.getBuiltinModule("node:crypto");
    export const randomInt = (...args) => crypto.randomInt(...args);
    export default crypto;`,
};
