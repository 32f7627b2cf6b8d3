/**
 * Judges one built program on some transcripts: through its slips if the suite
 * has a price for them, and otherwise as they are written.
 *
 * @module
 */

import type { Failure } from "../../harness/failure.ts";
import type { Program } from "../../harness/run.ts";
import { judgeWithAdvice, type Verdict } from "../../harness/verdict.ts";
import { visible } from "../../harness/visible.ts";
import { Engine } from "../../lineup/line_up.ts";
import type { Source } from "../../programs/language.ts";
import type { Outcome } from "../results.ts";
import type { Suite, SuiteTest } from "../suite.ts";
import { Reader, type Reading } from "./reader.ts";
import { type Slip, weighed } from "./slips.ts";
import { Vocabulary } from "./vocabulary.ts";

/** Hears of each outcome as it is known, and again if a later transcript changes it. */
export type OnOutcome = (test: SuiteTest, outcome: Outcome) => void;

const VOCABULARIES = new WeakMap<Suite, Vocabulary>();

export async function judgeTests(
  suite: Suite,
  tests: readonly SuiteTest[],
  program: Program,
  sources: readonly Source[],
  onOutcome: OnOutcome,
): Promise<void> {
  const { tolerate } = suite;
  const vocabulary = (): Vocabulary => {
    if (!VOCABULARIES.has(suite)) {
      VOCABULARIES.set(suite, new Vocabulary(suite.whole(), tolerate));
    }
    return VOCABULARIES.get(suite)!;
  };
  const engine = new Engine(program);
  const reader = new Reader(engine, tolerate, vocabulary);
  const done: {
    test: SuiteTest;
    reading: Reading;
    strict?: Failure;
    seconds: number;
    isTold: boolean;
  }[] = [];
  let hasChanges = false;

  // Hidden ones go last, so that no program can carry their text into another.
  for (const test of tests.toSorted((a, b) => +a.hidden - +b.hidden)) {
    const { transcript } = test;
    const start = performance.now();
    let first: Verdict | undefined;
    const strict = suite.slips
      ? undefined
      : await judgeWithAdvice(transcript, async (each) => {
        const verdict = await engine.verdict(transcript, each);
        first ??= verdict;
        return verdict;
      }, tolerate);
    if (!suite.slips && !suite.triesSlips) {
      onOutcome(test, {
        failure: strict,
        slips: [],
        seconds: (performance.now() - start) / 1000,
      });
      continue;
    }
    const reading = await reader.read(transcript, first);
    const seconds = (performance.now() - start) / 1000;

    // What a change of wording comes to is known only when all have been seen.
    hasChanges ||= reading.changed.length > 0;
    const isTold = !suite.slips || !hasChanges;
    if (isTold) {
      onOutcome(test, {
        failure: suite.slips ? reading.failure : strict,
        slips: [],
        seconds,
      });
    }
    done.push({ test, reading, strict, seconds, isTold });
  }
  if (!hasChanges) return;

  const all = weighed(done.map(({ reading }) => reading), vocabulary());
  for (
    const [n, { test, reading, strict, seconds, isTold }] of done.entries()
  ) {
    const slips = all[n].slips.map((slip) => ({
      ...slip,
      source: sourceOf(slip, sources),
    }));
    const { failure } = all[n];
    if (!suite.slips) {
      onOutcome(test, {
        failure: strict,
        slips: [],
        seconds,
        lenient: { failure, slips },
      });
    } else if (!isTold || failure !== reading.failure) {
      onOutcome(test, {
        failure,
        slips,
        seconds,
      });
    }
  }
}

/** Finds the one line of source that holds the longest fixed part of a printed line. */
function sourceOf(
  { printed }: Slip,
  sources: readonly Source[],
): string | undefined {
  const [longest] = printed.split(/\d+|⏎/).map((part) => part.trim()).sort((
    a,
    b,
  ) => b.length - a.length);
  const places = longest === ""
    ? []
    : sources.flatMap(({ path, text }) =>
      text.split("\n").flatMap((line, n) =>
        line.match(/(["'`]).*\1/)?.[0].includes(longest)
          ? [`${path}:${n + 1}`]
          : []
      )
    );
  return places.length === 1 ? visible(places[0]) : undefined;
}
