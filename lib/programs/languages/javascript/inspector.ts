/**
 * Holds a program for the debugger that Node and Deno have built in.
 *
 * @module
 */

import { commandTable, join, LOOPBACK, openGate } from "../../gate.ts";
import { commandLine } from "../../shell.ts";

/** Gives the flags for an inspector whose path is a secret, told only on standard error. */
export function inspectorFlags(how: "brk" | "wait"): string[] {
  return [`--inspect-${how}=${LOOPBACK}:0`, "--inspect-publish-uid=stderr"];
}

/** What the inspector says on standard error. */
export const INSPECTOR_TALK =
  /^(Debugger (listening|ending|attached|session)|For help, see: |Waiting for the debugger|Visit chrome:|Deno is waiting|Program finished\. Waiting)/;

/** `node` is the Node that runs the program, unless Deno does. */
export function howToAttach(
  said: string,
  entry: string,
  node?: string,
): string[] | undefined {
  const [, port, id] = said.match(/listening on ws:.*:(\d+)\/(\S+)\s/) ?? [];
  if (!port) return undefined;
  const gate = openGate((caller) => admit(caller, Number(port), id, entry));
  const address = `${LOOPBACK}:${gate}`;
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
  return [
    "In a second terminal, start the debugger with:",
    `  ${commandLine([node, "inspect", address])}`,
    "Then type:",
    ...commandTable([
      [`sb(${JSON.stringify(entry)}, LINE)`, "to choose a line to stop at"],
      ["cont", "to run until there (pause stops a loop)"],
      ["exec NAME", "to see a variable"],
      ["next", "to run one line"],
      [".exit", "when the program has ended"],
    ]),
    `Or ${inChrome}`,
  ];
}

/** Tells a debugger the secret path when it asks, and passes all else to the inspector. */
async function admit(
  caller: Deno.Conn,
  port: number,
  id: string,
  title: string,
): Promise<void> {
  const buffer = new Uint8Array(4096);
  const first = buffer.subarray(0, await caller.read(buffer) ?? 0);
  // A web page can call here too, but only under a host name of its own.
  const [, path, host] = new TextDecoder().decode(first).match(
    /^GET \/json(\S*) [^]*\nHost: ((?:127\.0\.0\.1|localhost):\d+)\r/i,
  ) ?? [];
  if (!host) {
    using inspector = await Deno.connect({ hostname: LOOPBACK, port });
    await inspector.write(first);
    return await join(caller, inspector);
  }
  const webSocketDebuggerUrl = `ws://${host}/${id}`;
  const body = JSON.stringify(
    path.startsWith("/version")
      ? { "Browser": "node.js", "Protocol-Version": "1.1" }
      : [{ id, title, type: "node", webSocketDebuggerUrl }],
  );
  const head = `HTTP/1.0 200 OK\r\nContent-Length: ${new Blob([body]).size}`;
  await caller.write(new TextEncoder().encode(`${head}\r\n\r\n${body}`));
}
