/**
 * Updates a suite's transcripts in memory.
 *
 * @module
 */

import { join } from "node:path";
import type { Found } from "../../marking/find.ts";
import { programsOf, submissionFor } from "../../marking/run_suite.ts";
import type { Suite } from "../../marking/suite.ts";
import type { Transcript } from "../../transcript/transcript.ts";
import { visible } from "../../transcript/visible.ts";
import type { HandedIn } from "../../programs/handed_in.ts";
import { withProgram } from "../../programs/program.ts";
import type { ScratchRoot } from "../../programs/scratch_root.ts";
import type { Choice } from "../../programs/submission.ts";
import type { Refusal } from "./refusals.ts";
import type { Revision } from "./rewrite.ts";
import { Updater } from "./updater.ts";

export interface Updated {
  /** Its suite's folder, its path within that, and the two joined. */
  readonly root: string;
  readonly file: string;
  readonly path: string;
  /** Its text as it was read. */
  readonly text: string;
  readonly result: Revision | Refusal;
}

/** Gives a result for each chosen transcript, in the order of their names. */
export async function updateSuite(
  { root, texts, chosen }: Found,
  suite: Suite,
  model: HandedIn,
  scratch: ScratchRoot,
  choice: Choice,
  onStart: () => void,
): Promise<Updated[]> {
  const results = new Map<string, Updated["result"]>();
  const paths = new Map(
    chosen.map((path) => [visible(join(root, path)), path]),
  );
  for (const tests of programsOf(suite)) {
    const submission = submissionFor(suite, tests[0], model, choice);
    await withProgram(scratch, submission, suite.limits, async (runner) => {
      const updater = new Updater(
        (script) => runner.run(script),
        suite.tolerate,
      );
      // Those that leave least open show best what has become of each line.
      const inOrder = tests.map(({ transcript }) => transcript)
        .sort((a, b) => opennessOf(a) - opennessOf(b));
      for (const transcript of inOrder) {
        onStart();
        const path = paths.get(transcript.file)!;
        results.set(path, await updater.update(transcript, texts[path]));
      }
    });
  }
  return chosen.map((path) => (
    {
      root,
      file: path,
      path: join(root, path),
      text: texts[path],
      result: results.get(path)!,
    }
  ));
}

function opennessOf({ stretches, chance }: Transcript): number {
  const lines = stretches.flatMap(({ lines }) => lines);
  return lines.filter(({ gap }) => gap).length / (lines.length || 1) +
    +(chance === "any");
}
