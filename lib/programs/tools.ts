/**
 * Finds the compilers and interpreters of this machine.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { UserError } from "../user_error.ts";
import { ON_LINUX, ON_WINDOWS } from "./system.ts";

/** What the name of a program's file ends in. */
export const EXE: string = ON_WINDOWS ? ".exe" : "";

/** What a tool may need from the folder that it is installed in. */
const PARTS = [
  ...["bin", "lib", "lib64", "libexec", "include", "conf", "release"],
  ...["pyvenv.cfg", "share/zoneinfo"],
];

/** Finds a program on the user's PATH, if it is there. */
export function toolOnPath(name: string): string | undefined {
  return (Deno.env.get("PATH") ?? "").split(delimiter)
    .map((folder) => resolve(folder, name + EXE)).find(existsSync);
}

/** Finds a program on the user's PATH. `why` starts the error if it is missing. */
export function findTool(name: string, why: string): string {
  const path = toolOnPath(name);
  if (!path) throw new UserError(`${why}, but ${name} is not on the PATH.`);
  return path;
}

/** Runs a tool with the user's environment, to ask it something about itself. */
export async function askTool(
  tool: string,
  ...args: string[]
): Promise<string> {
  const { success, stdout, stderr } = await new Deno.Command(tool, { args })
    .output();
  const said = success && stdout.length > 0 ? stdout : stderr;
  const text = new TextDecoder().decode(said).replaceAll("\r\n", "\n").trim();
  if (!success) throw new UserError(`${tool} does not work: ${text}`);
  return text;
}

/** Lists what a sandbox must show for the tool at this path to run. */
export function filesOfTool(path: string): string[] {
  if (!ON_LINUX) return [];
  const real = Deno.realPathSync(path);
  const prefix = dirname(dirname(real));
  return [dirname(path), real, ...PARTS.map((part) => join(prefix, part))];
}
