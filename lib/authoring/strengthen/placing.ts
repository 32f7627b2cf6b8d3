/**
 * Adds new transcripts to a suite's folder, and changes no file but `suite.json`.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path/posix";
import { applyEdits, modify } from "jsonc-parser";
import {
  type Found,
  isAtOrUnder,
  SETTINGS,
  settingsIn,
} from "../../marking/find.ts";
import { parseSettings } from "../../marking/settings.ts";
import { save } from "../../save.ts";
import { nameFor } from "./naming.ts";
import type { Addition } from "./saving.ts";
import type { Strengthened } from "./strengthen.ts";

/** Names each, saves it beside its task's own transcripts, and gives their paths. */
export function shelve(
  { root, texts, chosen }: Found,
  { additions, quarries }: Strengthened,
  isDry: boolean = false,
): Map<Addition, string> {
  const { tasks, hidden } = parseSettings(texts[SETTINGS] ?? "{}", SETTINGS);
  const names = new Set<string>();
  const files = new Map<Addition, string>();
  for (const addition of additions) {
    const { task, driver } = addition;
    const own = quarries.filter(({ catcher }) => catcher === addition);
    const words = nameFor(own.map(({ bug }) => bug), names);
    names.add(words);

    const listed = task && tasks![task.index].transcripts;
    const peers = chosen.filter((file) => !listed || isIn(listed, file));
    const folder = dirname(
      peers.find((file) => !isIn(hidden, file)) ?? peers[0],
    );
    const file = freeFile(
      join(root, folder, words.replaceAll(" ", "-")),
      files,
    );
    files.set(addition, file);
    if (isDry) continue;

    const path = join(folder, basename(file));
    const header = ["format: 1", `title: Tests "${words}"`];
    if (driver) header.push(`driver: ${relative(folder, driver)}`);
    if (addition.isHidden) append(root, ["hidden"], path);
    save(file, addition.text.replace(/^format: 1$/m, () => header.join("\n")));
    if (listed && !isIn(listed, path)) {
      append(root, ["tasks", task.index, "transcripts"], path);
    }
  }
  return files;
}

function isIn(paths: readonly string[], file: string): boolean {
  return paths.some((path) => isAtOrUnder(path, file));
}

/** Numbers a name if need be, so that no file or folder could be taken for it. */
function freeFile(stem: string, taken: ReadonlyMap<Addition, string>): string {
  for (let n = 1;; n++) {
    const name = n > 1 ? `${stem}-${n}` : stem;
    const file = `${name}.transcript`;
    const isFree = ![name, file, `${file}.txt`].some(existsSync);
    if (isFree && ![...taken.values()].includes(file)) return file;
  }
}

/** Adds to a list in `suite.json`, and leaves the rest of its text as it is. */
function append(root: string, list: (string | number)[], path: string): void {
  const file = join(root, settingsIn(root)!);
  const json = Deno.readTextFileSync(file);
  save(file, applyEdits(json, modify(json, [...list, -1], path, {})));
}
