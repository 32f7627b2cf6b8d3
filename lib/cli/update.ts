/**
 * `check --update`: rewrites transcripts to suit a model that has been changed.
 *
 * @module
 */

import { resolve } from "node:path";
import { cautions } from "../authoring/update/cautions.ts";
import type { Refusal } from "../authoring/update/refusals.ts";
import {
  type Revision,
  type Row,
  textOfRows,
} from "../authoring/update/rewrite.ts";
import { type Updated, updateSuite } from "../authoring/update/suite.ts";
import { rewrite, undo } from "../authoring/update/undo.ts";
import { readText } from "../marking/find.ts";
import { counted } from "../marking/results.ts";
import { readSuite } from "../marking/suite.ts";
import { errorLines } from "../judge/compare/explain.ts";
import { clipped, visible } from "../transcript/visible.ts";
import { unzipped } from "../programs/archive.ts";
import { readHandedIn } from "../programs/handed_in.ts";
import { CompileError } from "../programs/language.ts";
import type { ScratchRoot } from "../programs/scratch_root.ts";
import { commandLine } from "../programs/shell.ts";
import { print, write } from "../terminal/stdio.ts";
import { paint } from "../terminal/style.ts";
import { UserError } from "../user_error.ts";
import type { Catalog } from "./catalog.ts";
import type { Given } from "./command.ts";
import { findAll, overridesFrom, type SUITE_FLAGS } from "./suite_flags.ts";
import { ownCommand } from "./user_folder.ts";

const BYTE_ORDER_MARK = "\ufeff";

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
  const model = await unzipped(readHandedIn(program));

  const status = (text: string): void => {
    if (Deno.stdout.isTerminal()) write(`\r\x1b[K${text}`);
  };
  const total = suites.flatMap(({ tests }) => tests).length;
  let started = 0;
  const onStart = (): void => status(`Updating ${++started} of ${total}… `);
  const all = new Map<string, Updated>();
  try {
    for (const [n, suite] of suites.entries()) {
      const choice = { entry: flags.entry };
      for (
        const each of await updateSuite(
          found[n],
          suite,
          model,
          scratch,
          choice,
          onStart,
        )
      ) {
        all.set(Deno.realPathSync(each.path), each);
      }
    }
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    status("");
    print(
      [
        "The model does not compile.",
        ...errorLines(error.message),
        "Nothing was changed.",
      ].join("\n"),
    );
    return 1;
  } finally {
    status("");
  }

  const refused: (Refusal & Updated)[] = [];
  const revised: (Revision & Updated)[] = [];
  for (const each of all.values()) {
    if ("cause" in each.result) refused.push({ ...each, ...each.result });
    else revised.push({ ...each, ...each.result });
  }
  if (refused.length > 0) {
    print([
      ...refusalLines(refused),
      `Nothing was changed, since ${refused.length} of ${
        counted(all.size, "transcript")
      } cannot be updated. Mend the model, or edit or record ${
        refused.length > 1 ? "those" : "that one"
      } again.`,
    ].join("\n"));
    return 1;
  }

  const changed = revised.filter(({ edits }) => edits.length > 0);
  saveAll(changed);
  const warnings = cautions(revised);
  print([
    ...changed.flatMap((
      { path, rows },
    ) => [paint("bold", visible(path)), ...diffLines(rows), ""]),
    ...warnings.length > 0
      ? [paint("yellow", "Look at these:"), ...warnings, ""]
      : [],
    `${changed.length} updated, ${all.size - changed.length} unchanged`,
    ...changed.length > 0
      ? [
        visible(
          `To take it back: ${
            commandLine([...ownCommand(), "check", ...paths, "--undo"])
          }`,
        ),
      ]
      : [],
  ].join("\n"));
  return 0;
}

/** Tells each cause once, with all the places that have it. */
function refusalLines(refused: readonly (Refusal & Updated)[]): string[] {
  return [...Map.groupBy(refused, ({ cause }) => cause)].flatMap((
    [cause, alike],
  ) => [
    ...alike.map(({ path, line }) =>
      `${paint(["red", "bold"], "REFUSED")} ${visible(path)}:${line}`
    ),
    cause,
    ...(alike[0].details ?? []).map((line) => `  ${line}`),
    "",
  ]);
}

/** Shows each change with a line on either side, numbered as the file was. */
function diffLines(rows: readonly Row[]): string[] {
  const isShown = (n: number): boolean =>
    [n - 1, n, n + 1].some((near) => rows[near] && rows[near].sign !== " ");
  let hasBegun = false;
  return rows.flatMap(({ sign, line, text }, n) => {
    if (!isShown(n)) return [];
    const skipped = hasBegun && !isShown(n - 1) ? ["         ⋮"] : [];
    hasBegun = true;
    const row = `${sign} ${String(sign === "+" ? "" : line).padStart(6)} | ${
      clipped(text, 1000)
    }`.trimEnd();
    return [
      ...skipped,
      sign === " " ? row : paint(sign === "+" ? "green" : "red", row),
    ];
  });
}

/** Writes each suite's changes, and keeps the way back. */
function saveAll(changed: readonly (Revision & Updated)[]): void {
  const rewrites = changed.map(({ root, file, path, text, rows }) => {
    if (readText(path) !== text) {
      throw new UserError(
        `${path} was edited meanwhile, so nothing was changed.`,
      );
    }
    const before = Deno.readTextFileSync(path);
    const start = before.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    return { root, file, before, after: start + textOfRows(rows) };
  });
  const done: string[] = [];
  try {
    for (
      const [root, own] of Map.groupBy(rewrites, ({ root }) => resolve(root))
    ) {
      rewrite(root, own.map(({ root: _, ...rest }) => rest));
      done.push(root);
    }
  } catch (error) {
    done.forEach(undo);
    throw new UserError(`${(error as Error).message} Nothing was changed.`);
  }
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
  print(
    ["Put back as they were:", ...files.map((file) => `  ${visible(file)}`)]
      .join("\n"),
  );
  return 0;
}
