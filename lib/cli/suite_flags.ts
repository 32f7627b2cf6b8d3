/**
 * What the commands that run a suite have in common.
 *
 * @module
 */

import { basename, dirname } from "node:path";
import { bundledNames, find, type Found } from "../marking/find.ts";
import type { Overrides } from "../marking/suite.ts";
import { ALL_TOLERANCES } from "../transcript/tolerances.ts";
import { quoted } from "../transcript/visible.ts";
import { DEFAULT_LIMITS, LIMIT_RANGES } from "../programs/limits.ts";
import { UserError } from "../user_error.ts";
import type { Catalog } from "./catalog.ts";
import type { Given } from "./command.ts";
import { SANDBOX_FLAGS } from "./sandbox_flags.ts";
import { oneOf, unknown } from "./suggest.ts";

const { seconds, outputMB, memoryMB } = DEFAULT_LIMITS;

export const ENTRY_FLAG = {
  entry: { value: "FILE", help: "The file that the program starts in" },
};

export const SUITE_FLAGS = {
  ...ENTRY_FLAG,
  "tolerate": { value: "A,B", help: `Overlook: ${ALL_TOLERANCES.join(", ")}` },
  "slips": {
    value: "EACH,MOST",
    help: "Marks lost for one slip of wording, and at most",
  },
  "strict": { help: "Give each transcript all its marks, or none" },
  "time-limit": { value: "SECONDS", help: `For one run (${seconds})` },
  "output-limit": { value: "MB", help: `For one run (${outputMB})` },
  "memory-limit": { value: "MB", help: `For one run (${memoryMB})` },
  ...SANDBOX_FLAGS,
};

const LIMIT_FLAGS = [
  ["time-limit", "seconds"],
  ["output-limit", "outputMB"],
  ["memory-limit", "memoryMB"],
] as const;

export async function overridesFrom(
  flags: Given<typeof SUITE_FLAGS>,
): Promise<Overrides> {
  const limits: Overrides["limits"] = {};
  for (const [flag, name] of LIMIT_FLAGS) {
    const text = flags[flag];
    if (text) limits[name] = numberFrom(flag, text, ...LIMIT_RANGES[name]);
  }
  const names = flags.tolerate?.match(/[^\s,]+/g) ?? [];
  const tolerate = await Promise.all(
    names.map((name) => oneOf("tolerance", name, ALL_TOLERANCES)),
  );
  return {
    limits,
    tolerate,
    strict: flags.strict,
    slips: flags.slips ? priceFrom(flags.slips) : undefined,
  };
}

function priceFrom(text: string): Overrides["slips"] {
  const [, each, most] = text.match(/^(\d*\.?\d+), *(\d*\.?\d+)$/) ?? [];
  if (most) return { each: Number(each), most: Number(most) };
  throw new UserError(
    `--slips takes the cost of one and of all, such as 0.5,5, not ${
      quoted(text)
    }.`,
  );
}

/** Reads a flag's number. */
export function numberFrom(
  flag: string,
  text: string,
  least: number,
  most: number,
): number {
  if (Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UserError(
    `--${flag} takes a number from ${least} to ${most}, not ${quoted(text)}.`,
  );
}

/** Finds what some paths or names stand for: all that is bundled, if none. */
export async function findAll(
  paths: string[],
  catalog: Catalog,
): Promise<Found[]> {
  const bundled = await catalog.bundled();
  const names = bundledNames(bundled);
  const all: Found[] = [];
  for (const path of paths.length > 0 ? paths : names) {
    const found = find(path, bundled);
    // A task is a folder of its suite, which is easily left out.
    const task = Object.keys(bundled).map(dirname).find((folder) =>
      folder.includes("/") &&
      [folder, basename(folder)].some((name) =>
        name.startsWith(path.toLowerCase())
      )
    );
    if (!found && task) {
      throw new UserError(`There is no ${quoted(path)}. Did you mean ${task}?`);
    }
    if (!found) throw await unknown("file, folder or suite", path, names);
    all.push(...found);
  }
  return all;
}

/** Finds exactly one suite. */
export async function findOne(path: string, catalog: Catalog): Promise<Found> {
  const found = await findAll([path], catalog);
  if (found.length === 1) return found[0];
  const roots = found.map(({ root }) => root).join(", ");
  throw new UserError(`${path} holds several suites. Choose from ${roots}.`);
}
