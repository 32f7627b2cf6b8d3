/**
 * Measures things side by side, so that each result is a ratio within one run.
 *
 * @module
 */

/** The rows so far that missed their targets. */
export const missed: string[] = [];

/** Prints one figure beside its target. */
export function report(
  name: string,
  value: number,
  bound: "at most" | "at least",
  target: number,
  detail: string = "",
): void {
  const met = bound === "at most" ? value <= target : value >= target;
  if (!met) missed.push(name);
  console.log(
    `${met ? "ok  " : "MISS"} ${name}: ${
      value.toPrecision(3)
    } (${bound} ${target}) ${detail}`,
  );
}

/** Reports the ratio of two times. */
export function reportRatio(
  name: string,
  [a, b]: number[],
  bound: "at most" | "at least",
  target: number,
): void {
  const detail = `${+a.toPrecision(3)} ms / ${+b.toPrecision(3)} ms`;
  report(name, a / b, bound, target, detail);
}

/** Times a job once, in milliseconds. */
export async function time(job: () => unknown): Promise<number> {
  const start = performance.now();
  await job();
  return performance.now() - start;
}

/** Takes each measurement in turn, many times over, and gives the medians. */
export async function medians(
  rounds: number,
  ...measurements: (() => Promise<number>)[]
): Promise<number[]> {
  const samples = measurements.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) {
      samples[index].push(await measure());
    }
  }
  return samples.map((all) => all.sort((a, b) => a - b)[rounds >> 1]);
}

/** Times Deno from its start until it ends, with nothing to read. */
export function timeDeno(...args: string[]): Promise<number> {
  return time(() => {
    const { success } = new Deno.Command(Deno.execPath(), { args })
      .outputSync();
    if (!success) throw new Error(`deno ${args.join(" ")} failed`);
  });
}

/** Times a script that does nothing: the yardstick for start-up. */
export function timeEmptyScript(): Promise<number> {
  return timeDeno("run", `${import.meta.dirname}/empty.ts`);
}

/** Runs a module in a new Deno, and gives that process's peak memory in MB. */
export function peakMemory(module: string, ...args: string[]): number {
  const code = `
    addEventListener("unload", () => console.error(
      Deno.readTextFileSync("/proc/self/status").match(/VmHWM.*/)[0]));
    await import(${JSON.stringify(module)});`;
  const { stderr, success } = new Deno.Command(Deno.execPath(), {
    args: ["eval", code, "--", ...args],
  }).outputSync();
  const text = new TextDecoder().decode(stderr);
  if (!success) throw new Error(text);
  return Number(text.match(/VmHWM:\s*(\d+)/)![1]) / 1024;
}
