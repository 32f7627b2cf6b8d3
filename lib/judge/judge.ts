/**
 * The judge: finds every fault of one program on some transcripts, each once.
 * `docs/architecture.md` has the method.
 *
 * @module
 */

import type { Program, Run } from "../transcript/run.ts";
import type { Tolerance } from "../transcript/tolerances.ts";
import type { Transcript } from "../transcript/transcript.ts";
import type { Failure } from "./compare/failure.ts";
import type { Judgement } from "./fault.ts";
import { judgementsOf, type LookInto, type Tested } from "./group/faults.ts";
import type { Reading } from "./repair/reading.ts";
import { Repairer } from "./repair/repairer.ts";
import { Roles } from "./classify/roles.ts";
import { Vocabulary } from "./classify/vocabulary.ts";

/** What the judge needs of a suite. */
export interface Judging {
  readonly tolerate: readonly Tolerance[];
  /** Gives every transcript of the suite, whether or not it is being judged. */
  whole(): Transcript[];
}

/** How one test went. */
export interface Judged<Test = Tested> {
  readonly test: Test;
  readonly judgement: Judgement;
  /** The test's transcript, repaired. */
  readonly transcript: Transcript;
  /** The run that settled it. */
  readonly run: Run;
  readonly seconds: number;
}

export interface Hooks<Test> {
  /** Says whether a fault leaves the later tests not worth judging. */
  stopsAt?(failure: Failure, test: Test): boolean;
  /** Hears of each test as its turn comes. */
  onStart?(test: Test): void;
  readonly lookInto?: LookInto;
}

const ROLES = new WeakMap<Judging, Roles>();

function rolesOf(suite: Judging): Roles {
  if (!ROLES.has(suite)) {
    const all = suite.whole();
    ROLES.set(suite, new Roles(all, new Vocabulary(all, suite.tolerate)));
  }
  return ROLES.get(suite)!;
}

/** Gives the tests in the order in which they were run. */
export async function judgeTests<Test extends Tested>(
  suite: Judging,
  tests: readonly Test[],
  program: Program,
  { onStart, lookInto, stopsAt }: Hooks<Test> = {},
): Promise<Judged<Test>[]> {
  const repairer = new Repairer(program, suite.tolerate, () => rolesOf(suite));
  const read: (Reading & { test: Test; seconds: number })[] = [];
  // Hidden ones go last, so that no program can carry their text into another.
  for (const test of tests.toSorted((a, b) => +a.hidden - +b.hidden)) {
    onStart?.(test);
    const start = performance.now();
    const reading = await repairer.read(test.transcript);
    read.push({
      ...reading,
      test,
      seconds: (performance.now() - start) / 1000,
    });
    if (reading.findings.some((each) => stopsAt?.(each.failure(), test))) break;
  }
  const isRight = read.every(({ findings }) => findings.length === 0);
  const judgements = isRight
    ? []
    : await judgementsOf(read, rolesOf(suite), lookInto);
  return read.map(({ test, transcript, run, seconds }, n) => (
    {
      test,
      transcript,
      run,
      seconds,
      judgement: judgements[n] ?? { faults: [] },
    }
  ));
}
