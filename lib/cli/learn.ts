/**
 * `learn`: watches a starter, and leads a student through it a step at a time.
 *
 * @module
 */

import { EndOfInput } from "../core/dialogue.ts";
import { visible } from "../transcript/visible.ts";
import { languageOf } from "../programs/languages/index.ts";
import { ScratchRoot } from "../programs/scratch_root.ts";
import { pagesOf, wrapped } from "../terminal/board.ts";
import { Interrupted, onTerminal, print } from "../terminal/stdio.ts";
import { paint } from "../terminal/style.ts";
import { Terminal } from "../terminal/terminal.ts";
import { UserError } from "../user_error.ts";
import { defineCommand } from "./command.ts";
import { nextStepIn } from "./next_step.ts";
import { interruption } from "./signals.ts";
import { starterHere } from "./starter_folder.ts";
import { type NextStep, stepLines, stepList } from "./step_output.ts";
import { oneOf } from "./suggest.ts";
import { onEachSave } from "./watch.ts";

export default defineCommand({
  arguments: "[TASK]",
  help: () =>
    `In a folder that start wrote, says which step is next, and checks again whenever
you save. Plain loaded-dice does the same there. In a folder with several tasks,
name one to go straight to it.`,
  flags: {},

  async run([word], _flags, catalog): Promise<number> {
    const folder = starterHere();
    if (!folder) {
      throw new UserError(
        "Run this in a starter's folder. To make one: loaded-dice start menu FOLDER",
      );
    }
    const task = word && await oneOf("task", word, Object.keys(catalog.games));
    const scratch = new ScratchRoot({});
    const check = (): Promise<NextStep> =>
      nextStepIn(folder, catalog, scratch, task);
    const once = async (): Promise<number> => {
      const next = await check();
      print(stepLines(next).join("\n"));
      return next.setback ? 1 : 0;
    };
    return await Promise.race([
      interruption(),
      onTerminal() ? leadThrough(folder.path, check) : once(),
    ]);
  },
});

async function leadThrough(
  path: string,
  check: () => Promise<NextStep>,
): Promise<number> {
  const terminal = new Terminal();
  let next: NextStep | undefined;
  let [lines, hints, isChecking] = [[] as string[], 0, true];

  const draw = (): void =>
    terminal.draw(({ columns }) =>
      wrapped(
        [...lines, ...hintLines(next, hints), "", footer(next, isChecking)]
          .join("\n"),
        columns,
      ).join("\n")
    );

  async function checkAgain(): Promise<void> {
    isChecking = true;
    draw();
    try {
      const now = await check();
      // A slip that stops the program from running loses no hint.
      if (now.steps.length > 0 && now.hints[0] !== next?.hints[0]) hints = 0;
      next = now.steps.length > 0 ? now : { ...now, hints: next?.hints ?? [] };
      lines = stepLines(now);
    } catch (error) {
      // An editor may have taken a file away for a moment.
      if (!next || !(error instanceof UserError)) throw error;
      lines = [visible(error.message)];
    }
    isChecking = false;
    draw();
  }

  const showPages = (lines: string[]): Promise<void> =>
    terminal.page((size) => pagesOf(lines.join("\n"), size));

  async function obeyKeys(): Promise<number> {
    while (true) {
      const key = (await terminal.key()).toUpperCase();
      if (key === "Q") return 0;
      if (!next) continue;
      if (key === "H") hints = hints % next.hints.length + 1 || 0;
      if (key === "L") await showPages(stepList(next));
      if (key === "M" && next.setback?.failure) {
        await showPages([...next.logs.map(visible), next.setback.message]);
      }
      draw();
    }
  }

  try {
    return await Promise.race([
      onEachSave([path], (file) => languageOf(file) !== undefined, checkAgain),
      obeyKeys(),
    ]);
  } catch (error) {
    if (error instanceof EndOfInput) return 0;
    if (error instanceof Interrupted) return 130;
    throw error;
  } finally {
    if (next) terminal.log(lines.join("\n"));
    terminal.close();
  }
}

function hintLines(next: NextStep | undefined, shown: number): string[] {
  const hint = next?.hints[shown - 1];
  return hint
    ? ["", paint("yellow", `Hint ${shown} of ${next.hints.length}: ${hint}`)]
    : [];
}

function footer(next: NextStep | undefined, isChecking: boolean): string {
  if (isChecking) return paint("cyan", "Checking…");
  const keys = [
    next!.hints.length > 0 && "H: hint",
    next!.setback?.failure && "M: more",
    next!.steps.length > 0 && "L: list the steps",
    "Q: quit",
  ];
  return paint(
    "dim",
    ["Save to check again.", ...keys.filter(Boolean)].join("   "),
  );
}
