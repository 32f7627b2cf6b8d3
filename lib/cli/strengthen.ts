/**
 * `strengthen`: adds transcripts that catch the small bugs that a suite misses.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { shelve } from "../authoring/strengthen/placing.ts";
import { reportOf } from "../authoring/strengthen/report.ts";
import { ModelFails, strengthen } from "../authoring/strengthen/strengthen.ts";
import { readSuite } from "../marking/suite.ts";
import { errorLines } from "../judge/compare/explain.ts";
import { formatFailure } from "../judge/compare/failure.ts";
import { unzipped } from "../programs/archive.ts";
import { readHandedIn } from "../programs/handed_in.ts";
import { CompileError } from "../programs/language.ts";
import { ScratchRoot } from "../programs/scratch_root.ts";
import { print, warn } from "../terminal/stdio.ts";
import { UserError } from "../user_error.ts";
import { parseSeedFlag } from "./chance_flags.ts";
import { defineCommand } from "./command.ts";
import { showProgress } from "./progress.ts";
import { SANDBOX_FLAGS, sandboxForOthers } from "./sandbox_flags.ts";
import { interruption } from "./signals.ts";
import { ENTRY_FLAG, findOne, numberFrom } from "./suite_flags.ts";

const BUDGET = 900;

export default defineCommand({
  arguments: "SUITE MODEL",
  help: () =>
    `Makes small bugs in a copy of your model solution, says which the suite misses,
and adds short transcripts that catch them. It changes neither the model nor any
transcript that is there. Ctrl-C keeps what has been found.`,
  flags: {
    "dry-run": { help: "Report, and write nothing" },
    "budget": {
      value: "SECONDS",
      help: `Stop searching after this long (${BUDGET})`,
    },
    "seed": { value: "N", help: "Search another way (1)" },
    ...ENTRY_FLAG,
    ...SANDBOX_FLAGS,
  },

  async run([path, model], flags, catalog): Promise<number> {
    const budget = flags.budget
      ? numberFrom("budget", flags.budget, 1, 86400)
      : BUDGET;
    const seed = parseSeedFlag(flags.seed) ?? 1n;
    const found = await findOne(path, catalog);
    const suite = readSuite(found);
    const isDry = flags["dry-run"];
    if (!isDry && !existsSync(join(found.root, found.chosen[0]))) {
      throw new UserError(
        `${path} is bundled, so nothing can be added to it. Add --dry-run, or export it and name the copy.`,
      );
    }
    const handedIn = await unzipped(readHandedIn(model));
    // A copy with a bug in it may do what the model does only when it is asked to.
    const scratch = new ScratchRoot({
      sandbox: sandboxForOthers(flags, model),
    });

    let signal = 0;
    const abandoned = interruption().then((status) => {
      signal = status;
      show("Stopping. Ctrl-C again keeps nothing");
      return interruption();
    });
    const start = performance.now();
    const show = progressLine();
    const work = async (): Promise<number> => {
      const result = await strengthen(suite, handedIn, scratch, {
        entry: flags.entry,
        seed,
        isOver: (share = 1) =>
          signal > 0 || performance.now() - start > share * budget * 1000,
        onProgress: show,
      }).finally(() => show(""));
      const files = shelve(found, result, isDry);
      print(reportOf(result, files, isDry).join("\n"));
      return signal;
    };

    try {
      return await Promise.race([work(), abandoned]);
    } catch (error) {
      if (error instanceof ModelFails) {
        print("The model must pass the suite first.\n");
        print(formatFailure(error.failure));
      } else if (error instanceof CompileError) {
        print("The model does not compile.");
        for (const line of errorLines(error.message)) print(line);
      } else throw error;
      return 1;
    }
  },
});

/** A terminal shows how far each stage has got. Elsewhere each is named once. */
function progressLine(): (doing: string, done?: number, of?: number) => void {
  let stage = "";
  return (doing, done = 0, total) => {
    showProgress(total ? `${doing}: ${done + 1} of ${total} ` : doing);
    if (doing && doing !== stage && !Deno.stderr.isTerminal()) {
      warn(`${doing}…`);
    }
    stage = doing;
  };
}
