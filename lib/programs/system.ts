/**
 * What differs between Linux, macOS and Windows when a program is started.
 * docs/machines.md says what each of them cannot enforce.
 *
 * @module
 */

import { sep } from "node:path";

export const ON_LINUX: boolean = Deno.build.os === "linux";
export const ON_WINDOWS: boolean = Deno.build.os === "windows";

/** The whole environment of the system's own commands. */
const BARE = {
  env: { PATH: "/usr/bin:/bin:/usr/sbin", LC_ALL: "C" },
  clearEnv: true,
  cwd: "/",
};

/** The largest file that a program may write, in blocks of 512 bytes: 100 MB. */
const MAX_FILE_BLOCKS = 200_000;

/** Gives a path as a tree of files has it, with `/` on every system. */
export function slashed(path: string): string {
  return path.replaceAll(sep, "/");
}

/** Matches each character that a file's name cannot hold. */
export const NOT_IN_NAMES: RegExp = ON_WINDOWS ? /[/\\:*?"<>|]/g : /\//g;

/** Lists the folders of the system's commands. Windows finds libraries on the PATH too. */
export function systemFolders(): string[] {
  return ON_WINDOWS
    ? [Deno.env.get("PATH") ?? ""]
    : ["/usr/local/bin", "/usr/bin", "/bin"];
}

/** Gives what must stay in the barest environment. Only Windows has any. */
export function systemVariables(): Record<string, string> {
  const names = ON_WINDOWS ? ["SystemRoot", "ComSpec", "PATH", "PATHEXT"] : [];
  return Object.fromEntries(
    names.filter((name) => Deno.env.has(name))
      .map((name) => [name, Deno.env.get(name)!]),
  );
}

/** Gives the words that hold a command to those limits that the system has. */
export function limited(
  { memoryMB, seconds }: { memoryMB?: number; seconds?: number },
): string[] {
  if (ON_WINDOWS) return [];
  const ulimits = ["-c 0", `-f ${MAX_FILE_BLOCKS}`];
  // macOS refuses this one.
  if (memoryMB && ON_LINUX) ulimits.push(`-d ${Math.round(memoryMB * 1024)}`);
  if (seconds) ulimits.push(`-t ${seconds}`);
  const script = ulimits.map((limit) => `ulimit ${limit};`).join("");
  return ["/bin/sh", "-c", `${script} exec "$@"`, "sh"];
}

/** Gives what a shell script prints. */
export async function outputOf(script: string): Promise<string> {
  const options = { ...BARE, args: ["-c", script] };
  const { stdout } = await new Deno.Command("/bin/sh", options).output();
  return new TextDecoder().decode(stdout);
}

/** Runs one of the system's commands, and waits for it. */
export function runNow(
  [command, ...args]: readonly string[],
  account?: { uid: number; gid: number },
): { success: boolean; out: string; errors: string } {
  const ran = new Deno.Command(command, { ...BARE, args, ...account })
    .outputSync();
  const [out, errors] = [ran.stdout, ran.stderr]
    .map((bytes) => new TextDecoder().decode(bytes).trim());
  return { success: ran.success, out, errors };
}
