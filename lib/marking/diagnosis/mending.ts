/**
 * Finds the usual mistakes by experiment: it mends the suspects in a copy of
 * the program, and names them only if the copy gets further.
 *
 * @module
 */

import type { Failure, LikelyCause } from "../../judge/compare/failure.ts";
import { visible } from "../../transcript/visible.ts";
import type { Source } from "../../programs/language.ts";
import type { Mistake, Suspect } from "../../programs/mistakes.ts";
import { edited, type Submission } from "../../programs/submission.ts";
import { placeOf } from "./loops.ts";
import { codeAt } from "./trace.ts";

/** Gives those of some failed tests on which a changed program gets further. */
export type Trial<Test> = (
  submission: Submission,
  tests: readonly Test[],
  mistake: Mistake,
) => Promise<Test[]>;

/** The suspects of one line. */
interface Line {
  readonly source: Source;
  readonly number: number;
  readonly suspects: readonly Suspect[];
}

/** How many lines of one kind are tried alone. */
const MAX_ALONE = 3;

/** Gives the likely cause of each failure that has one. */
export async function likelyCauses<Test>(
  submission: Submission,
  failures: ReadonlyMap<Test, Failure>,
  trial: Trial<Test>,
): Promise<Map<Test, LikelyCause>> {
  const { language, sources } = submission;
  const causes = new Map<Test, LikelyCause>();
  const helpedBy = (
    lines: Line[],
    tests: Test[],
    mistake: Mistake,
  ): Promise<Test[]> =>
    trial(
      edited(
        submission,
        lines.flatMap(({ source: { path }, suspects }) =>
          suspects.map(({ start, end, mended }) => ({
            path,
            start,
            end,
            text: mended,
          }))
        ),
      ),
      tests,
      mistake,
    );

  const texts = sources.map(({ text }) => text);
  for (const mistake of language.mistakes ?? []) {
    const open = [...failures.keys()].filter((test) => !causes.has(test));
    const lines = sources.flatMap((source) =>
      linesOf(source, mistake.suspectsIn(source.text, texts))
    );
    if (open.length === 0 || lines.length === 0) continue;
    const blame = (tests: Test[], lines: Line[]): void => {
      const places = lines.map((line) => `${line.source.path}:${line.number}`);
      const code = codeAt(places[0], sources);
      const cause = {
        advice: mistake.advice,
        places: places.map(visible),
        code,
      };
      for (const test of tests) causes.set(test, cause);
    };
    const nearest = (test: Test): Line[] =>
      lines.toSorted((a, b) =>
        distance(a, failures.get(test)!) - distance(b, failures.get(test)!)
      );

    const helped = await helpedBy(lines, open, mistake);
    if (lines.length === 1 || helped.length > 0 && mistake.isAlwaysWrong) {
      if (helped.length > 0) blame(helped, nearest(helped[0]));
      continue;
    }
    // One line that is meant to be so can spoil the trial of them all.
    let left = helped.length > 0 || mistake.isAlwaysWrong ? helped : open;
    const untried = new Set(lines);
    const tries = Math.min(lines.length, helped.length > 0 ? MAX_ALONE : 1);
    for (let n = 0; n < tries && left.length > 0; n++) {
      const line = nearest(left[0]).find((each) => untried.has(each))!;
      untried.delete(line);
      blame(await helpedBy([line], left, mistake), [line]);
      left = left.filter((test) => !causes.has(test));
    }
    // The mistake is known and its line is not, so no line is named.
    for (const test of left.filter((each) => helped.includes(each))) {
      causes.set(test, { advice: mistake.advice, places: [] });
    }
  }
  return causes;
}

function linesOf(source: Source, suspects: readonly Suspect[]): Line[] {
  const byLine = Map.groupBy(
    suspects,
    ({ start }) => source.text.slice(0, start).split("\n").length,
  );
  return [...byLine].map(([number, suspects]) => ({
    source,
    number,
    suspects,
  }));
}

/** Says how far a line is from the calls that were under way at a failure. */
function distance(
  { source, number }: Line,
  { origin, site }: Failure,
): number {
  const calls = origin?.calls ?? (site ? [site] : []);
  return Math.min(
    1e6,
    ...calls.map(placeOf).filter(([file]) => source.path.endsWith(file))
      .map(([, line]) => Math.abs(line - number)),
  );
}
