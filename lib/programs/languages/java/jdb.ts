/**
 * Holds a JVM for jdb, or for an editor's debugger.
 *
 * @module
 */

import { delimiter, dirname, join } from "node:path";
import { commandLine } from "../../shell.ts";
import { EXE } from "../../tools.ts";

/** It listens on loopback only, since whoever attaches can run any code. */
export const DEBUGGING = [
  "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=127.0.0.1:0",
  "-Dloadeddice.debugging=true",
];

export function howToAttach(
  said: string,
  java: string,
  sourceFolders: readonly string[],
  mainClass: string,
): string[] | undefined {
  const port = said.match(/dt_socket at address: (?:\S*:)?(\d+)\r?\n/)?.[1];
  if (!port) return undefined;
  const jdb = commandLine([
    join(dirname(java), `jdb${EXE}`),
    // On Windows, -attach means shared memory.
    ...["-connect", `com.sun.jdi.SocketAttach:hostname=127.0.0.1,port=${port}`],
    ...["-sourcepath", sourceFolders.join(delimiter)],
  ]);
  return [
    `Attach your editor's debugger to 127.0.0.1:${port}, or in a second terminal start jdb with:`,
    `  ${jdb}`,
    "Then type:",
    `  stop at CLASS:LINE  to choose a line to stop at (or stop in ${mainClass}.main)`,
    "  cont                to run until there",
    "  print NAME          to see a variable (locals shows all, and list the code)",
    "  next                to run one line",
  ];
}
