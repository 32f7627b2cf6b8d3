// Checks small programs, given as text, in this process.

import { runSuiteOn } from "../../lib/marking/run_suite.ts";
import { type Overrides, readSuite } from "../../lib/marking/suite.ts";
import { readHandedIn } from "../../lib/programs/handed_in.ts";
import { ScratchRoot } from "../../lib/programs/scratch_root.ts";
import {
  type EntryChoice,
  submissionFrom,
} from "../../lib/programs/submission.ts";
import { systemTest, writeFiles } from "../support.ts";

export type Check = (
  files: Record<string, string | Uint8Array>,
  transcripts: string[],
  overrides?: Overrides,
) => ReturnType<typeof failuresOf>;

/** Reads a source file or a folder. */
export function readSubmission(path: string, choice?: EntryChoice) {
  return submissionFrom(readHandedIn(path), choice);
}

async function failuresOf(
  scratch: ScratchRoot,
  folder: string,
  transcripts: string[],
  overrides?: Overrides,
) {
  const texts = Object.fromEntries(transcripts.entries());
  const found = { root: "", texts, chosen: Object.keys(texts) };
  const suite = readSuite(found, overrides);
  const results = await runSuiteOn(suite, readHandedIn(folder), scratch);
  return results.map(({ faults }) => faults[0]?.failure);
}

export function programTest(
  name: string,
  tools: string[],
  fn: (check: Check, folder: string) => Promise<void>,
) {
  systemTest(name, async (folder) => {
    const sandbox = tools.includes("bwrap");
    const scratch = new ScratchRoot({ sandbox, hide: [folder] });
    try {
      await fn((files, transcripts, overrides) => {
        const own = Deno.makeTempDirSync({ dir: folder });
        writeFiles(own, files);
        return failuresOf(scratch, own, transcripts, overrides);
      }, folder);
    } finally {
      scratch.close();
    }
  }, tools);
}

export function java(body: string, members = "") {
  return {
    "Main.java": `import java.util.*; import java.io.*; public class Main {
${members} public static void main(String[] args) throws Exception {
${body} } }`,
  };
}
