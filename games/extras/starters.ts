/**
 * Completes each game's starter from its rules and its bundled transcripts.
 *
 * @module
 */

import type { Starter, TextFiles } from "../../lib/starter/starter.ts";
import { BUNDLED } from "../../transcripts/index.ts";
import { EXTRAS } from "./games.ts";

/** Gives the starters, by task. */
export async function loadStarters(): Promise<Record<string, Starter>> {
  const starters: Record<string, Starter> = {};
  for (const [task, { rules = "", starter }] of EXTRAS) {
    const data = await starter();
    // A file that is reused brings its hints with it.
    const earlier = Object.values(starters)
      .flatMap(({ hints }) => Object.entries(hints))
      .filter(([topic]) => topic in (data.reused ?? {}));
    starters[task] = {
      brief: rules.replace(/^.*\n\n/, "").replace(/^ {2}/gm, "    "),
      transcripts: transcriptsOf(task),
      ...data,
      hints: { ...data.hints, ...Object.fromEntries(earlier) },
    };
  }
  return starters;
}

/** The reference transcripts are numbered by difficulty. The samples come last. */
function transcriptsOf(task: string): TextFiles {
  const under = (prefix: string): [string, string][] =>
    Object.entries(BUNDLED).filter(([path]) => path.startsWith(prefix))
      .map(([path, text]) => [path.slice(prefix.length), text]);
  const ours = under(`reference/${task}/`);
  const samples = under(`samples/${task}`).map(([, text], n) => [
    `${ours.length + n + 1}-sample-run.transcript`,
    // The new-game question is the menu's to ask.
    text.replace(/^Would you like[^]*/m, "...\n"),
  ]);
  return Object.fromEntries([...ours, ...samples]);
}
