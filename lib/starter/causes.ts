/**
 * The mistakes that are made in a starter. Each is named only on the evidence of
 * a run.
 *
 * @module
 */

import type { Game } from "../core/chance.ts";
import { compare } from "../judge/compare/compare.ts";
import type { Failure, LikelyCause } from "../judge/compare/failure.ts";
import { type Outcome, outcomeOf, type Step } from "../transcript/run.ts";
import { ANY_TEXT, type Transcript } from "../transcript/transcript.ts";
import { firstTaken } from "../judge/compare/refusals.ts";
import { failureAt } from "../judge/compare/verdict.ts";
import { clipped, quoted } from "../transcript/visible.ts";
import { ownCodeAt, ownFunction } from "./own_code.ts";
import { type WatchedRun, watchedRun } from "./watched_run.ts";
import { withAsides } from "../judge/compare/source.ts";

/** A failed replay, and the stretch that it failed in. */
export interface FailedRun {
  readonly game: Game;
  readonly transcript: Transcript;
  readonly run: WatchedRun;
  readonly failure: Failure;
  readonly stretch: number;
}

/** The most draws of one stretch among which spare ones are looked for. */
const MAX_DRAWS_TRIED = 8;

/** Gives the likely cause of a failure, if the run shows one. */
export async function likelyCause(
  failed: FailedRun,
): Promise<LikelyCause | undefined> {
  return endlessLoop(failed) ?? ownRandom(failed) ?? consoleLog(failed) ??
    await spareDraw(failed);
}

/** Blames a line for rolling dice that no test can choose. */
export function mathRandom(site?: string): LikelyCause {
  return blame(
    site,
    "Math.random gives numbers that a test cannot choose. Draw from the chance that you are handed: chance.draw(1, 6) throws a die.",
  );
}

/** Blames the innermost call on the way to a read that neither waits for it nor hands it on. */
export function missingAwait({ calls }: Step): LikelyCause {
  const site = calls.find((call) => {
    const code = ownCodeAt(call);
    const before = ownCodeAt(call, 1).slice(0, -code.length);
    return !/\b(await|return)\b|=>(?! *\{)/.test(code) &&
        !/(=>|\b(await|return)\b.*\() $/.test(before) ||
      /\.(forEach|map)\(/.test(code);
  });
  return blame(
    site,
    site && /\.(forEach|map)\(/.test(ownCodeAt(site))
      ? "forEach and map do not wait for an await inside them. Use a for loop."
      : "An await is missing. Put it before every call that asks something, or that calls something which does.",
  );
}

function blame(site: string | undefined, advice: string): LikelyCause {
  return { advice, places: site ? [site] : [], code: site && ownCodeAt(site) };
}

/** A loop that draws fails on its first spare draw, long before it is stopped. */
function endlessLoop(
  { run, failure, stretch }: FailedRun,
): LikelyCause | undefined {
  return run.loop && failure.kind.startsWith("draws") &&
      stretch === run.output.length - 1
    ? blame(
      run.loop.calls[0],
      "This loop seems never to end, so it was stopped.",
    )
    : undefined;
}

/** `Math.random` was called, and draws that were due had not been made. */
function ownRandom(
  { transcript, run, stretch }: FailedRun,
): LikelyCause | undefined {
  const soFar = (all: readonly { stretch: number }[]): number =>
    all.filter((each) => each.stretch <= stretch).length;
  return run.random && run.random.stretch <= stretch &&
      soFar(run.draws) < soFar(transcript.marks)
    ? mathRandom(run.random.calls[0])
    : undefined;
}

/** What went to the console is what the transcript was missing. */
function consoleLog(
  { transcript, run, stretch }: FailedRun,
): LikelyCause | undefined {
  const asides = run.steps.filter((step) =>
    step.kind === "aside" && step.stretch === stretch && step.calls[0]
  );
  const reached = (said: readonly Step[]): number => {
    const difference = compare(transcript, withAsides(run, stretch, said), []);
    return difference?.stretch === stretch && !difference.match.ok
      ? difference.line
      : Infinity;
  };
  const before = reached([]);
  const bySite = Map.groupBy(asides, ({ calls }) => calls[0]).values();
  const [lost] = [...bySite, asides].find((said) => reached(said) > before) ??
    [];
  return lost && blame(
    lost.calls[0],
    "The tests hear only the dialogue, and this went to the console. Use dialogue.say for what the player should see.",
  );
}

/** A refusal may be in any words, so an answer that is wrongly taken shows only later. */
export async function notRefused(
  { game, transcript, run, failure }: FailedRun,
): Promise<Failure | undefined> {
  const { stretches } = transcript;
  const stretch = await firstTaken(
    (script) => watchedRun(game, script),
    transcript,
    run,
    failure,
    [],
    (n) => stretches[n].lines[0]?.text === ANY_TEXT,
  );
  if (stretch === undefined) return undefined;

  const parse = run.parsers[stretch - 1];
  const called = `${parse?.name} ${parse}`.match(/\w+/g)!;
  const asked = run.steps.findLast((step) =>
    step.kind === "read" && step.stretch < stretch && step.calls[0]
  );
  const answer = quoted(stretches[stretch - 1].input!.text ?? "");
  return failureAt(transcript, run, stretches[stretch].lines[0].number, [], {
    kind: "different-output",
    cause: `The program took ${answer}, which it should refuse.`,
    versus: {
      expected: "(a refusal, in any words)",
      actual: clipped(run.output[stretch].split("\n")[0]),
    },
    errors: [],
    spot: { stretch, offset: 0 },
    likely: blame(
      called.map(ownFunction).find(Boolean) ?? asked?.calls[0],
      "For an answer that is not allowed, give a Refusal and change nothing.",
    ),
  });
}

/** The game gets further if some of its draws get no marked die, whatever they get instead. */
async function spareDraw(
  { game, transcript, run, stretch }: FailedRun,
): Promise<LikelyCause | undefined> {
  const { stretches, marks } = transcript;
  const [due, made] = [marks, run.draws].map((all) =>
    stretches.map((_, n) => all.filter((each) => each.stretch === n).length)
  );
  const first = made.findIndex((count, n) => count > due[n]);
  if (first === -1 || first > stretch) return undefined;

  const getsFurther = async (isSpare: boolean[], spare: Outcome) => {
    const outcomes = stretches.map((_, n) => {
      const left = marks.filter((mark) => mark.stretch === n)
        .map((mark) => outcomeOf(mark.value, mark));
      return Array.from(
        { length: Math.max(made[n], due[n]) },
        (_, place) =>
          n === stretch && isSpare[place] ? spare : left.shift() ?? spare,
      );
    });
    const again = await watchedRun(game, { ...run.script!, outcomes });
    const difference = compare(transcript, again, []);
    return !difference || difference.stretch > stretch;
  };
  const count = made[stretch];
  for (let bits = 0; count <= MAX_DRAWS_TRIED && bits < 2 ** count; bits++) {
    const isSpare = Array.from({ length: count }, (_, n) => !!(bits >> n & 1));
    if (
      isSpare.filter(Boolean).length === Math.max(0, count - due[stretch]) &&
      await getsFurther(isSpare, { index: 0, count: 6 }) &&
      await getsFurther(isSpare, { index: 5, count: 6 })
    ) {
      const place = first === stretch ? isSpare.indexOf(true) : due[first];
      const start = run.draws.findIndex((draw) => draw.stretch === first);
      return blame(
        run.drawers[start + place][0],
        "What is drawn here is never shown, but it uses up a die that the test meant for another throw. Leave the draw out. Where the task says to throw a draw away, use chance.skip.",
      );
    }
  }
  return undefined;
}
