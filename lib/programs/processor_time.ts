/**
 * Finds how much work a process has done.
 *
 * @module
 */

/** Linux counts in hundredths of a second. */
const TICKS_PER_SECOND = 100;

/**
 * Gives the processor seconds that a process and its descendants, living and
 * dead, have used. Only Linux can say; elsewhere it gives nothing.
 */
export async function processorTime(pid: number): Promise<number | undefined> {
  const children = new Map<number, number[]>();
  const ticks = new Map<number, number>();
  // A process chooses the name in brackets, which may itself hold a bracket.
  const row = /^(\d+) \(.*\) \S (\d+)(?: \S+){9} (\d+) (\d+) (\d+) (\d+) /gm;
  for (const [, ...fields] of (await processTable()).matchAll(row)) {
    const [id, parent, ...times] = fields.map(Number);
    ticks.set(id, times.reduce((sum, time) => sum + time));
    if (!children.has(parent)) children.set(parent, []);
    children.get(parent)!.push(id);
  }
  if (ticks.size === 0) return undefined;

  let total = 0;
  const family = new Set([pid]);
  for (const id of family) {
    total += ticks.get(id) ?? 0;
    for (const child of children.get(id) ?? []) family.add(child);
  }
  return total / TICKS_PER_SECOND;
}

/** Deno may not read /proc without `--allow-all`, so a shell does. */
async function processTable(): Promise<string> {
  const { stdout } = await new Deno.Command("/bin/sh", {
    args: ["-c", "exec cat /proc/[0-9]*/stat"],
    env: { PATH: "/usr/bin:/bin" },
    stderr: "null",
  }).output();
  return new TextDecoder().decode(stdout);
}
