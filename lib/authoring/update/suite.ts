/**
 * Updates a suite's transcripts in memory.
 *
 * @module
 */

import { join } from "node:path";
import { DiceSolver } from "../../dice/dice_solver.ts";
import type { Found } from "../../marking/find.ts";
import { programsOf, submissionFor } from "../../marking/run_suite.ts";
import type { Suite } from "../../marking/suite.ts";
import type { Transcript } from "../../transcript/transcript.ts";
import { visible } from "../../transcript/visible.ts";
import type { HandedIn } from "../../programs/handed_in.ts";
import { withProgram } from "../../programs/program.ts";
import type { ScratchRoot } from "../../programs/scratch_root.ts";
import type { Obstacle } from "./refusals.ts";
import type { Revision } from "./rewrite.ts";
import { Update } from "./update.ts";

/** A model solution, and where and how to run it. */
export interface ChangedModel {
  readonly handedIn: HandedIn;
  readonly entry?: string;
  readonly scratch: ScratchRoot;
}

/** Gives a result for each chosen transcript, by its path within the suite's folder. */
export async function updateSuite(
  { root, texts, chosen }: Found,
  suite: Suite,
  { handedIn, entry, scratch }: ChangedModel,
  onStart: () => void,
): Promise<Map<string, Revision | Obstacle>> {
  const results = new Map<string, Revision | Obstacle>();
  const files = new Map(
    chosen.map((file) => [visible(join(root, file)), file]),
  );
  for (const tests of programsOf(suite)) {
    const submission = submissionFor(suite, tests[0], handedIn, { entry });
    // Those that leave least open show best what has become of each line.
    const inOrder = tests.map(({ transcript }) => transcript)
      .sort((a, b) => opennessOf(a) - opennessOf(b));
    await withProgram(scratch, submission, suite.limits, async (runner) => {
      const solver = new DiceSolver((script) => runner.run(script));
      const known = new Set<string>();
      for (const transcript of inOrder) {
        onStart();
        const file = files.get(transcript.file)!;
        const update = new Update(
          transcript,
          texts[file],
          solver,
          suite.tolerate,
          known,
        );
        results.set(file, await update.run());
      }
    });
  }
  return results;
}

function opennessOf({ stretches, chance }: Transcript): number {
  const lines = stretches.flatMap(({ lines }) => lines);
  return lines.filter(({ gap }) => gap).length / (lines.length || 1) +
    +(chance === "any");
}
