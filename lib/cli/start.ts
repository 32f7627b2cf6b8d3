/**
 * `start`: writes a starter for a task.
 *
 * @module
 */

import { lstatSync } from "node:fs";
import { join } from "node:path";
import { visible } from "../transcript/visible.ts";
import { otherStarter } from "../starter/other_languages.ts";
import { print } from "../terminal/stdio.ts";
import { fileError, UserError } from "../user_error.ts";
import { defineCommand } from "./command.ts";
import { save } from "../save.ts";
import { oneOf } from "./suggest.ts";

const LANGUAGES = ["typescript", "java", "python"] as const;

export default defineCommand({
  arguments: "TASK FOLDER",
  help: ({ games }) =>
    `Writes a folder to work through for a task: ${
      Object.keys(games).join(", ")
    }.`,
  flags: {
    language: { value: "NAME", help: `${LANGUAGES.join(", ")} (typescript)` },
  },

  async run([word, folder], flags, catalog): Promise<number> {
    const starters = await catalog.starters();
    const task = await oneOf("task", word, Object.keys(starters));
    const language = await oneOf(
      "language",
      flags.language ?? LANGUAGES[0],
      LANGUAGES,
    );
    const starter = starters[task];
    const files = language === "typescript"
      ? await (await import("../starter/typescript.ts"))
        .typescriptStarter(task, starter, catalog.games[task])
      : otherStarter(language, starter, starters, await catalog.bundled());

    const taken = Object.keys(files).map((file) => join(folder, file)).find(
      exists,
    );
    if (taken) {
      throw new UserError(
        `${taken} exists, so nothing was written. Name a new folder.`,
      );
    }
    for (const [file, text] of Object.entries(files)) {
      save(join(folder, file), text);
    }
    print(
      `Wrote ${
        visible(folder)
      }. Go there, read README.md, and run: loaded-dice`,
    );
    return 0;
  },
});

/** A link counts even if it leads nowhere, since writing would follow it. */
function exists(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    throw fileError("write", path, error);
  }
}
