/**
 * Judges one built program on some transcripts: through its slips if the suite
 * has a price for them, and otherwise as they are written.
 *
 * @module
 */

import type { Program, Run } from "../../harness/run.ts";
import type { Transcript } from "../../harness/transcript.ts";
import { judgeWithAdvice, type Verdict } from "../../harness/verdict.ts";
import { Engine } from "../../lineup/line_up.ts";
import type { Outcome } from "../results.ts";
import type { Suite, SuiteTest } from "../suite.ts";
import { Reader, type Reading } from "./reader.ts";
import { weighed } from "./slips.ts";
import { Vocabulary } from "./vocabulary.ts";

/** How one test went. */
export interface Judged {
  readonly test: SuiteTest;
  readonly outcome: Outcome;
  /** The test's transcript, in the program's own wording. */
  readonly transcript: Transcript;
  /** The run that settled it. */
  readonly run: Run;
}

const VOCABULARIES = new WeakMap<Suite, Vocabulary>();

/** `onStart` hears of each test as its turn comes. */
export async function judgeTests(
  suite: Suite,
  tests: readonly SuiteTest[],
  program: Program,
  onStart?: (test: SuiteTest) => void,
): Promise<Judged[]> {
  const { tolerate } = suite;
  const vocabulary = (): Vocabulary => {
    if (!VOCABULARIES.has(suite)) {
      VOCABULARIES.set(suite, new Vocabulary(suite.whole(), tolerate));
    }
    return VOCABULARIES.get(suite)!;
  };
  const engine = new Engine(program);
  const reader = new Reader(engine, tolerate, vocabulary);
  const done: { test: SuiteTest; strict?: Verdict; seconds: number }[] = [];
  const readings: Reading[] = [];

  // Hidden ones go last, so that no program can carry their text into another.
  for (const test of tests.toSorted((a, b) => +a.hidden - +b.hidden)) {
    onStart?.(test);
    const { transcript } = test;
    const start = performance.now();
    let first: Verdict | undefined;
    const failure = suite.slips
      ? undefined
      : await judgeWithAdvice(transcript, async (each) => {
        const verdict = await engine.verdict(transcript, each);
        first ??= verdict;
        return verdict;
      }, tolerate);
    if (suite.slips || suite.triesSlips) {
      readings.push(await reader.read(transcript, first));
    }
    const seconds = (performance.now() - start) / 1000;
    done.push({ test, strict: first && { run: first.run, failure }, seconds });
  }

  // What a change of wording comes to is known only when all have been seen.
  const lenient = readings.some(({ changed }) => changed.length > 0)
    ? weighed(readings, vocabulary())
    : undefined;
  return done.map(({ test, strict, seconds }, n) => {
    const { failure, run } = strict ?? readings[n];
    const transcript = strict ? test.transcript : readings[n].reworded;
    const weight = strict ? { lenient: lenient?.[n] } : lenient?.[n];
    const outcome = { failure, slips: [], seconds, ...weight };
    return { test, transcript, run, outcome };
  });
}
