import type { Tree } from "../../files.ts";
import compiler from "./shim/Compiler.java" with { type: "text" };
import dice from "./shim/Dice.java" with { type: "text" };
import draws from "./shim/Draws.java" with { type: "text" };
import harness from "./shim/Harness.java" with { type: "text" };
import keyboard from "./shim/Keyboard.java" with { type: "text" };
import loader from "./shim/Loader.java" with { type: "text" };
import rewriter from "./shim/Rewriter.java" with { type: "text" };
import runner from "./shim/Runner.java" with { type: "text" };
import sleep from "./shim/Sleep.java" with { type: "text" };
import terminal from "./shim/Terminal.java" with { type: "text" };

/** The sources of the shim, and of the compiler that builds it. */
export const SHIM: Tree = {
  "Compiler.java": compiler,
  "java/Dice.java": dice,
  "java/Draws.java": draws,
  "java/Harness.java": harness,
  "java/Keyboard.java": keyboard,
  "java/Loader.java": loader,
  "java/Rewriter.java": rewriter,
  "java/Runner.java": runner,
  "java/Sleep.java": sleep,
  "java/Terminal.java": terminal,
};
