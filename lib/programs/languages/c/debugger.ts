/**
 * Tells a student how to attach gdb or lldb to a program that waits for it.
 *
 * @module
 */

import { basename } from "node:path";
import { commandTable } from "../../gate.ts";
import { commandLine } from "../../shell.ts";

/** Gives the lines, for a debugger that is to stop first in the function `main`. */
export function attaching(
  tool: "gdb" | "lldb",
  pid: string,
  main: string,
  file: string,
): string[] {
  const [quiet, then] = tool === "gdb" ? [["-q"], "-ex"] : [[], "-o"];
  const words = [tool, ...quiet, "-p", pid, then, `tbreak ${main}`, then, "c"];
  const uses: [string, string][] = [
    [`b ${basename(file)}:LINE`, "to choose a line to stop at"],
    ["continue", "to run until there, or until a crash or Ctrl-C"],
    ["p NAME", "to see a variable (bt shows the calls, and up moves out one)"],
    ["next", "to run one line"],
  ];
  return [
    `In a second terminal, start ${tool} with:`,
    `  ${commandLine(words)}`,
    "It stops at the start of main. Then type:",
    ...commandTable(uses),
    "If it is not permitted to attach, put sudo before the command.",
  ];
}
