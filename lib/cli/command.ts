/**
 * A command's arguments, flags and help. It rests on `parseArgs` because
 * loading a full command-line library takes as long as all the rest of the way
 * to a game's first prompt.
 *
 * @module
 */

import { parseArgs } from "node:util";
import { quoted } from "../transcript/visible.ts";
import { print } from "../terminal/stdio.ts";
import { UserError } from "../user_error.ts";
import type { Catalog } from "./catalog.ts";
import { unknown } from "./suggest.ts";

/** A flag that names a `value` takes one. */
export interface Flag {
  readonly value?: string;
  readonly help: string;
}

/** The flags that were given. */
export type Given<Flags> = {
  [Name in keyof Flags]?: Flags[Name] extends { value: string } ? string : true;
};

export interface Command<Flags = Record<string, Flag>> {
  /** Such as `TASK FOLDER`, `[GAME]` or `[PATH...]`. */
  readonly arguments: string;
  help(catalog: Catalog): string;
  readonly flags: Flags;
  /** Gives the exit status. `rest` is what follows `--`, for a command that takes it. */
  run(
    args: string[],
    flags: Given<Flags>,
    catalog: Catalog,
    rest?: string[],
  ): Promise<number>;
}

/** Lets a command's flags be typed from their definitions. */
export function defineCommand<Flags extends Record<string, Flag>>(
  command: Command<Flags>,
): Command {
  return command as Command;
}

/** Checks the words after a verb, and runs its command or shows its help. */
export async function runCommand(
  verb: string,
  command: Command,
  words: string[],
  catalog: Catalog,
): Promise<number> {
  const form = `${verb} ${command.arguments}`.trim();
  const usage = `Usage: loaded-dice ${form} [flags]`;
  const [own, passedOn] = command.arguments.split(" [-- ");
  const end = passedOn ? words.indexOf("--") : -1;
  const rest = end === -1 ? undefined : words.slice(end + 1);
  const flags = new Map(Object.entries(command.flags));
  const { tokens, values, positionals } = parseArgs({
    args: rest ? words.slice(0, end) : words,
    options: Object.fromEntries([...flags].map((
      [name, flag],
    ) => [name, { type: flag.value ? "string" : "boolean" } as const])),
    strict: false,
    tokens: true,
  });
  if (values.help || values.h) {
    const rows = [...flags].map(([name, { value = "", help }]) =>
      [`--${name} ${value}`, help] as const
    );
    print([usage, command.help(catalog), columns(rows)].join("\n\n").trimEnd());
    return 0;
  }

  const seen = new Set<string>();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value } = token;
    const flag = flags.get(name);
    if (!flag) {
      const names = [...flags.keys(), "help"].map((each) => `--${each}`);
      throw await unknown("flag", words[token.index].split("=")[0], names);
    }
    if (flag.value && (!value || value.startsWith("--"))) {
      throw new UserError(`${rawName} needs a value: ${rawName} ${flag.value}`);
    }
    if (!flag.value && value !== undefined) {
      throw new UserError(`${rawName} takes no value.`);
    }
    if (seen.has(name)) throw new UserError(`${rawName} is given twice.`);
    seen.add(name);
  }

  const names = own.split(" ").filter(Boolean);
  const missing = names[positionals.length];
  if (missing && !missing.startsWith("[")) {
    throw new UserError(`${missing} is missing. ${usage}`);
  }
  if (positionals.length > names.length && !own.includes("...")) {
    const extra = quoted(positionals[names.length]);
    throw new UserError(`${extra} is one argument too many. ${usage}`);
  }
  return await command.run(
    positionals,
    values as Given<unknown>,
    catalog,
    rest,
  );
}

/** Lays out names and their descriptions. */
export function columns(rows: (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, text]) => `  ${name.padEnd(width)}  ${text}`)
    .join("\n");
}
