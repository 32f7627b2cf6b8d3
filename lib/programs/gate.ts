/**
 * Ports for debuggers. Whoever attaches can run any code, and every user of a
 * machine can reach its loopback address, so these ask who is calling.
 *
 * @module
 */

import { ON_LINUX, ON_WINDOWS, outputOf } from "./system.ts";

export const LOOPBACK = "127.0.0.1";

/** Sets out a debugger's commands, each beside its use. */
export function commandTable(rows: readonly [string, string][]): string[] {
  const width = Math.max(...rows.map(([words]) => words.length));
  return rows.map(([words, use]) => `  ${words.padEnd(width)}  ${use}`);
}

/** Opens a port, and gives its number. `serve` gets the user's own calls, and no others. */
export function openGate(serve: (caller: Deno.Conn) => Promise<void>): number {
  const listener = Deno.listen({ hostname: LOOPBACK, port: 0 });
  const { port } = listener.addr;
  const answer = async (caller: Deno.TcpConn): Promise<void> => {
    using _ = caller;
    const { hostname, port: from } = caller.remoteAddr;
    if (hostname === LOOPBACK && await isOwn(from, port)) await serve(caller);
  };
  listener.unref();
  (async () => {
    for await (const caller of listener) answer(caller).catch(() => {});
  })();
  return port;
}

/** Opens a port for a program and one for its debugger, and joins the first to call each. */
export function openMeeting(): { program: number; debugger: number } {
  const program = Promise.withResolvers<Deno.Conn>();
  const over = Promise.withResolvers<void>();
  return {
    program: openGate((caller) => (program.resolve(caller), over.promise)),
    debugger: openGate(async (caller) =>
      await join(caller, await program.promise).finally(over.resolve)
    ),
  };
}

/** Passes on what each end says, until one of them leaves. */
export async function join(a: Deno.Conn, b: Deno.Conn): Promise<void> {
  for (const end of [a, b]) (end as Deno.TcpConn).setNoDelay();
  await Promise.race([
    a.readable.pipeTo(b.writable),
    b.readable.pipeTo(a.writable),
  ]);
}

/** Says whether the connection between two ports was made by one of the user's processes. */
async function isOwn(from: number, to: number): Promise<boolean> {
  if (ON_LINUX) {
    const [uid, ...rows] = (await outputOf("id -u; cat /proc/net/tcp*"))
      .split("\n");
    const ends = [from, to].map((port) =>
      `0100007F:${port.toString(16).padStart(4, "0")}`
    );
    const row = new RegExp(`${ends.join(" \\w*")} 01 (\\S+ ){3} *${uid} `, "i");
    return rows.some((each) => row.test(each));
  }
  if (!ON_WINDOWS) {
    const open = await outputOf(`lsof -nPa -u "$(id -u)" -iTCP:${to}`);
    return open.includes(`${LOOPBACK}:${from}->`);
  }
  const { stdout } = await new Deno.Command("netstat", { args: ["-no"] })
    .output();
  const row = new RegExp(`${LOOPBACK}:${from} +${LOOPBACK}:${to} .* (\\d+)`);
  // This only asks, and throws for another user's process.
  Deno.kill(Number(new TextDecoder().decode(stdout).match(row)![1]), 0);
  return true;
}
