/**
 * Holds a program for the debugger that Node and Deno have built in.
 *
 * @module
 */

import { commandLine } from "../../shell.ts";

/** Any free port, which only this machine can reach. */
export const LOOPBACK = "127.0.0.1:0";

/** What the inspector says on standard error. */
export const INSPECTOR_TALK =
  /^(Debugger (listening|ending|attached|session)|For help, see: |Waiting for the debugger|Visit chrome:|Deno is waiting|Program finished\. Waiting)/;

/** `node` is the Node that runs the program, unless Deno does. */
export function howToAttach(
  said: string,
  entry: string,
  node?: string,
): string[] | undefined {
  const [, address] = said.match(/listening on ws:\/\/([\d.:]+)\//) ?? [];
  if (!address) return undefined;
  const inChrome =
    `open chrome://inspect in Chrome or Edge, add ${address} under Configure, and click inspect.`;
  // Node's own debugger reads no source map, so it has the wrong lines for TypeScript.
  if (!node) {
    return [
      `To debug it, ${inChrome}`,
      `Under Sources, open ${entry}, click a line's number to stop there, and press F8.`,
      "Close the debugger when the program has ended.",
    ];
  }
  const commands = [
    [`sb(${JSON.stringify(entry)}, LINE)`, "to choose a line to stop at"],
    ["cont", "to run until there (pause stops a loop)"],
    ["exec NAME", "to see a variable"],
    ["next", "to run one line"],
    [".exit", "when the program has ended"],
  ];
  return [
    "In a second terminal, start the debugger with:",
    `  ${commandLine([node, "inspect", address])}`,
    "Then type:",
    ...commands.map(([words, use]) =>
      `  ${words.padEnd(commands[0][0].length)}  ${use}`
    ),
    `Or ${inChrome}`,
  ];
}
