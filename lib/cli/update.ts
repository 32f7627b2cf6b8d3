/**
 * `check --update`: rewrites transcripts to suit a model that has been changed.
 *
 * @module
 */

import { join, resolve } from "node:path";
import { type NewText, saveAll, undo } from "../authoring/update/backups.ts";
import { cautions } from "../authoring/update/cautions.ts";
import type { Obstacle } from "../authoring/update/refusals.ts";
import {
  type FileRow,
  type Revision,
  textOfRows,
} from "../authoring/update/rewrite.ts";
import { updateSuite } from "../authoring/update/suite.ts";
import { counted } from "../marking/results.ts";
import { readSuite } from "../marking/suite.ts";
import { errorLines } from "../judge/compare/explain.ts";
import { clipped, visible } from "../transcript/visible.ts";
import { unzipped } from "../programs/archive.ts";
import { readHandedIn } from "../programs/handed_in.ts";
import { CompileError } from "../programs/language.ts";
import type { ScratchRoot } from "../programs/scratch_root.ts";
import { commandLine } from "../programs/shell.ts";
import { print } from "../terminal/stdio.ts";
import { paint } from "../terminal/style.ts";
import { UserError } from "../user_error.ts";
import type { Catalog } from "./catalog.ts";
import type { Given } from "./command.ts";
import { findAll, overridesFrom, type SUITE_FLAGS } from "./suite_flags.ts";
import { ownCommand } from "./user_folder.ts";
import { showProgress } from "./progress.ts";

/** One transcript's file, and the path that it is shown by. */
type TranscriptFile = Omit<NewText, "updated"> & { readonly path: string };

/** Gives the exit status. Either every transcript is brought up to date, or none is touched. */
export async function update(
  paths: string[],
  program: string,
  flags: Given<typeof SUITE_FLAGS>,
  catalog: Catalog,
  scratch: ScratchRoot,
): Promise<number> {
  const overrides = await overridesFrom(flags);
  const found = await findAll(paths, catalog);
  const bundled = found.find(({ isBundled }) => isBundled);
  if (bundled) {
    throw new UserError(
      paths.length === 0
        ? "--update needs the folder or file to rewrite."
        : `${bundled.root} is a bundled suite, and --update rewrites files. For a copy of your own, run: export ${bundled.root} FOLDER`,
    );
  }
  const suites = found.map((each) => readSuite(each, overrides));
  const handedIn = await unzipped(readHandedIn(program));
  const model = { handedIn, entry: flags.entry, scratch };

  const total = suites.flatMap(({ tests }) => tests).length;
  let started = 0;
  const onStart = (): void =>
    showProgress(`Updating ${++started} of ${total}… `);
  // A file that is named twice counts once.
  const all = new Map<string, TranscriptFile & (Revision | Obstacle)>();
  try {
    for (const [n, { root, texts, chosen }] of found.entries()) {
      const results = await updateSuite(found[n], suites[n], model, onStart)
        .finally(() => showProgress(""));
      for (const file of chosen) {
        const path = join(root, file);
        const own = { root, file, text: texts[file], path: visible(path) };
        all.set(Deno.realPathSync(path), { ...own, ...results.get(file)! });
      }
    }
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    print("The model does not compile.");
    print([...errorLines(error.message), "Nothing was changed."].join("\n"));
    return 1;
  }

  const refused = [...all.values()].filter((each) => "cause" in each);
  if (refused.length > 0) {
    showRefusals(refused, all.size);
    return 1;
  }
  const revised = [...all.values()].filter((each) => "edits" in each);
  const changed = revised.filter(({ edits }) => edits.length > 0);
  saveAll(changed.map((each) => ({ ...each, updated: textOfRows(each.rows) })));
  for (const { path, rows } of changed) {
    print([paint("bold", path), ...diffLines(rows), ""].join("\n"));
  }
  const warnings = cautions(revised);
  if (warnings.length > 0) {
    print([paint("yellow", "Look at these:"), ...warnings, ""].join("\n"));
  }
  print(`${changed.length} updated, ${all.size - changed.length} unchanged`);
  const back = commandLine([...ownCommand(), "check", ...paths, "--undo"]);
  if (changed.length > 0) print(`To take it back: ${visible(back)}`);
  return 0;
}

/** Tells each cause once, with all the places that have it. */
function showRefusals(
  refused: readonly (TranscriptFile & Obstacle)[],
  total: number,
): void {
  for (const [cause, alike] of Map.groupBy(refused, ({ cause }) => cause)) {
    for (const { path, line } of alike) {
      print(`${paint(["red", "bold"], "REFUSED")} ${path}:${line}`);
    }
    print(`${[cause, ...alike[0].details ?? []].join("\n  ")}\n`);
  }
  const share = `${refused.length} of ${counted(total, "transcript")}`;
  const which = refused.length > 1 ? "those" : "that one";
  print(
    `Nothing was changed, since ${share} cannot be updated. Fix the model solution, or edit or record ${which} again.`,
  );
}

/** Shows each change with a line on either side, numbered as the file was. */
function diffLines(rows: readonly FileRow[]): string[] {
  const isShown = (n: number): boolean =>
    rows.slice(Math.max(0, n - 1), n + 2).some(({ sign }) => sign !== " ");
  const lines: string[] = [];
  for (const [n, { sign, line, text }] of rows.entries()) {
    if (!isShown(n)) continue;
    if (lines.length > 0 && !isShown(n - 1)) lines.push("         ⋮");
    const number = String(sign === "+" ? "" : line).padStart(6);
    const row = `${sign} ${number} | ${clipped(text, 1000)}`.trimEnd();
    lines.push(sign === " " ? row : paint(sign === "+" ? "green" : "red", row));
  }
  return lines;
}

/** `check --undo`: takes back the latest update. Gives the exit status. */
export async function undoUpdate(
  paths: string[],
  catalog: Catalog,
): Promise<number> {
  const found = paths.length > 0 ? await findAll(paths, catalog) : [];
  const roots = new Map(found.map(({ root }) => [resolve(root), root]));
  const files = [...roots.values()].flatMap(undo);
  if (files.length === 0) {
    throw new UserError(
      "There is no update to take back. Name the folder or file that --update was given.",
    );
  }
  print(["Put back as they were:", ...files.map(visible)].join("\n  "));
  return 0;
}
