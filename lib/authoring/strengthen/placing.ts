/**
 * Finds a new transcript's place in a suite.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { applyEdits, modify } from "jsonc-parser";
import {
  type Found,
  isAtOrUnder,
  SETTINGS,
  settingsIn,
} from "../../marking/find.ts";
import { parseSettings } from "../../marking/settings.ts";
import type { Task } from "../../marking/suite.ts";
import { splitLines } from "../../transcript/match.ts";
import { save } from "../../save.ts";
import type { OpenText } from "./open_text.ts";
import type { Play } from "./play.ts";

/** Picks the task whose transcripts spell out the last lines of a play. */
export function taskOf(
  { run }: Play,
  texts: ReadonlyMap<Task | undefined, OpenText>,
): Task | undefined {
  let tasks = [...texts.keys()];
  for (const line of run.output.flatMap(splitLines).reverse()) {
    const having = tasks.filter((task) => {
      const text = texts.get(task)!;
      return line.trim() && text.spelt.has(text.shapeOf(line));
    });
    if (having.length > 0) tasks = having;
  }
  return tasks[0];
}

/** Adds transcripts to a suite's folder, and changes no file but `suite.json`. */
export class Shelf {
  readonly #taken = new Set<string>();

  constructor(readonly found: Found) {}

  /** Gives a free path within the suite, beside the task's own transcripts. */
  pathFor(words: string, task?: Task): string {
    const { root, chosen } = this.found;
    const { tasks, hidden } = this.#settings();
    const isIn = (paths: readonly string[], file: string): boolean =>
      paths.some((path) => isAtOrUnder(path, file));
    const own = chosen.filter((file) =>
      !task || isIn(tasks![task.index].transcripts, file)
    );
    const folder = dirname(own.find((file) => !isIn(hidden, file)) ?? own[0]);
    for (let n = 1;; n++) {
      const name = `${words}${n > 1 ? ` ${n}` : ""}`.replaceAll(" ", "-");
      const path = join(folder, `${name}.transcript`);
      const isFree = !this.#taken.has(path) &&
        ["", ".txt"].every((end) => !existsSync(join(root, path + end))) &&
        !existsSync(join(root, folder, name));
      if (isFree) return this.#taken.add(path), path;
    }
  }

  add(path: string, text: string, task?: Task, isHidden = false): void {
    const listed = task && this.#settings().tasks![task.index].transcripts;
    if (isHidden) this.#append(["hidden"], path);
    save(join(this.found.root, path), text);
    if (listed && !listed.some((each) => isAtOrUnder(each, path))) {
      this.#append(["tasks", task.index, "transcripts"], path);
    }
  }

  #append(list: (string | number)[], path: string): void {
    const { root } = this.found;
    const file = join(root, settingsIn(root)!);
    const json = Deno.readTextFileSync(file);
    save(file, applyEdits(json, modify(json, [...list, -1], path, {})));
  }

  #settings(): ReturnType<typeof parseSettings> {
    return parseSettings(this.found.texts[SETTINGS] ?? "{}", SETTINGS);
  }
}
