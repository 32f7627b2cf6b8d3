/**
 * Works out the typing and the dice behind a pasted run, or says where the
 * program and the run part ways, and whether that is certain.
 *
 * @module
 */

import { compare } from "../../judge/compare/compare.ts";
import type { Failure } from "../../judge/compare/failure.ts";
import { onScreen } from "../../transcript/files.ts";
import { matchStretch, startOfRow } from "../../transcript/match.ts";
import {
  FINEST,
  nextState,
  type Program,
  type Run,
  statusOf,
  USUAL_SEED,
} from "../../transcript/run.ts";
import type { Setup } from "../../transcript/setup.ts";
import {
  ALL_TOLERANCES,
  inWords,
  type Tolerance,
} from "../../transcript/tolerances.ts";
import { failureAt, verdictOn } from "../../judge/compare/verdict.ts";
import { quoted } from "../../transcript/visible.ts";
import { otherwise } from "../../dice/influence.ts";
import { type Change, GiveUp, Rerunner } from "../../dice/trace.ts";
import { Bridge } from "./bridge.ts";
import { Follower, lead, type Place, type Stop } from "./follow.ts";
import { gapAt, inPlainText, type Pasted } from "./pasted.ts";
import type { OnProgress, Played } from "../record/record.ts";
import { cutsOf } from "./answers.ts";
import { varyingSpots } from "../record/varying.ts";

/** How long the search may take. */
const MAX_SECONDS = 120;

/** How many ways across some dots are followed. */
const MAX_LANDINGS = 3;

/** How many throws must all change nothing for some small dice to count as wasted. */
const WAYS_TO_BE_WASTED = 60;

export interface PasteOptions {
  readonly setup?: Setup;
  readonly tolerate?: readonly Tolerance[];
  readonly onProgress?: OnProgress;
  readonly seconds?: number;
}

/** The run that was pasted. */
export interface Found {
  readonly played: Played;
  /** The program, but stopping where the pasted run does. It is the one to record. */
  readonly program: Program;
  readonly notes: readonly string[];
}

/** The first line that the program was not brought to print. */
export interface NotFound {
  readonly failure: Failure;
  /** Why the pasted run may be right all the same. If unset, the two disagree. */
  readonly doubt?: string;
}

/** Finds the run of a program that was pasted. */
export async function findRun(
  program: Program,
  pasted: Pasted,
  { setup, tolerate = [], onProgress = () => {}, seconds = MAX_SECONDS }:
    PasteOptions = {},
): Promise<Found | NotFound> {
  const deadline = performance.now() + seconds * 1000;
  const isLate = (): boolean => performance.now() > deadline;
  const plain = inPlainText(program);
  const last = pasted.lines.at(-1)!.number;
  let [line, runs] = [1, 0];
  const follower = new Follower(
    (script) => {
      if (runs++ > 0 && isLate()) throw new GiveUp();
      onProgress(`line ${Math.min(line, last)} of ${last}, run ${runs}`);
      return plain(script);
    },
    pasted.file,
    setup,
    tolerate,
    (number) => line = number,
  );

  const { stop, isGuess } = await furthest(follower, pasted);
  if (!stop.progress.difference) {
    return swallowed(follower, stop.place) ??
      await found(program, follower, stop.place, pasted);
  }
  const failure = failureOf(follower, stop);
  try {
    return { failure, doubt: await doubtAbout(follower, stop, isGuess) };
  } catch (error) {
    if (!(error instanceof GiveUp)) throw error;
    return {
      failure,
      doubt: isLate()
        ? `it reached its limit of ${seconds} seconds`
        : "other dice make the model run for too long",
    };
  }
}

/** Follows the run, with typing of our own where it leaves some out. */
async function furthest(
  follower: Follower,
  { lines }: Pasted,
): Promise<{ stop: Stop; isGuess: boolean }> {
  const start = await follower.start(lines);
  let [stop, isGuess] = [await follower.follow(start), false];
  const tryFrom = async (place: Place): Promise<boolean> => {
    const other = stop.progress.difference && await follower.follow(place);
    if (!other || lead(other, stop) <= 0) return false;
    stop = other;
    return true;
  };
  try {
    const opening = lines.find(({ text }) => /\p{L}/u.test(text)) ?? lines[0];
    if ((stop.progress.difference?.line ?? Infinity) <= opening.number) {
      const from = {
        ...start,
        rest: lines[0].gap ? lines : [gapAt(0), ...lines],
      };
      await tryFrom(from);
      const landings =
        stop.progress.difference && stop.place.stretches.length === 0
          ? await new Bridge(follower, from, 0).throughMenus()
          : [];
      for (const { place, likeness } of landings.slice(0, MAX_LANDINGS)) {
        if (!await tryFrom(place)) continue;
        // Other answers might have changed what comes later, unless only one leads here.
        isGuess = place.stretches.length > 1 ||
          landings.some((other) =>
            other.place !== place && other.likeness >= likeness
          );
      }
    }
    for (let crossed = lines[0].number; stop.progress.difference;) {
      const { place, at } = stop.place.dots ?? {};
      if (!place || place.rest[at!].number <= crossed) break;
      [crossed, isGuess] = [place.rest[at!].number, true];
      const bridge = new Bridge(follower, place, at!);
      const played = await bridge.byPlaying(lines);
      const landings = played.length > 0 ? played : await bridge.throughMenus();
      for (const [n, landing] of landings.slice(0, MAX_LANDINGS).entries()) {
        if (
          !stop.progress.difference ||
          n > 0 && landing.likeness < landings[0].likeness
        ) break;
        await tryFrom(await bridge.climb(landing));
      }
    }
  } catch (error) {
    if (!(error instanceof GiveUp)) throw error;
    isGuess = true;
  }
  return { stop, isGuess };
}

/** Makes the run once more with the program's own text, up to the last pasted line. */
async function found(
  program: Program,
  follower: Follower,
  place: Place,
  { file, lines }: Pasted,
): Promise<Found> {
  const { rerunner, target } = follower.pairingAt(place);
  const stretch = place.stretches.length;
  const { output, ending } = place.trace.run;
  const match = matchStretch(
    target.transcript.stretches[stretch],
    output[stretch],
    follower.tolerate,
  );
  const rows = (match.printed[match.found.at(-1) ?? -1]?.row ?? -1) + 1;
  const isWhole = statusOf(ending) !== undefined && !lines.at(-1)!.gap &&
    onScreen(output[stretch]).slice(startOfRow(output[stretch], rows))
        .trim() === "";
  const shortened: Program = isWhole
    ? program
    : async (script) => cutShort(await program(script), stretch, rows);
  const { run } = await new Rerunner(
    shortened,
    rerunner.script,
    [],
    rerunner.shuffles,
  ).vary(place.trace, []);

  const notes = [...Map.groupBy(madeUp(place), ({ line }) => line)].map((
    [line, inputs],
  ) =>
    line <= lines[0].number
      ? `To reach the start of ${file}, this was typed: ${
        inputs.map(({ text }) => quoted(text!)).join(", ")
      }.`
      : `The ${inputs.length} answers that the dots at line ${line} stand for were made up, and so were their dice.`
  );
  const all = [
    ...place.stretches.flatMap(({ lines }) => lines),
    ...place.rest.slice(0, -1),
  ];
  const isMore = all.some(({ gap, number }) =>
    gap &&
    (number > 0 || stretch > 0 && madeUp(place).length > 0 ||
      skipsText(place, follower))
  );
  if (isMore) {
    notes.push(
      `The transcript has text that ${file} leaves out. Put ... in its place if students may differ there.`,
    );
  }
  const unanswered = place.stretches.at(-1);
  if (place.rest.length === 0 && unanswered?.lines.at(-1)?.text === "") {
    notes.push(
      `The last line, ${
        quoted(unanswered.input!.text!)
      }, was taken to be typed.`,
    );
  }
  return { played: { ...rerunner.script, run }, program: shortened, notes };
}

/** Says whether the program prints more than blank lines before the pasted run starts. */
function skipsText(
  { stretches, rest, trace }: Place,
  { tolerate }: Follower,
): boolean {
  const { wanted, printed, found } = matchStretch(
    stretches[0] ?? { lines: [...rest, gapAt(0)] },
    trace.run.output[0],
    tolerate,
  );
  return wanted[0].line.gap &&
    printed.slice(0, found[1]).some(({ key }) => key !== "");
}

function madeUp({ stretches }: Place): { text: string | null; line: number }[] {
  return stretches.filter(({ lines }) => lines.at(-1)!.gap).map(({ input }) =>
    input!
  );
}

/** Ends a run after so many lines of a stretch, as if it had been interrupted. */
function cutShort(run: Run, stretch: number, rows: number): Run {
  if (run.output.length <= stretch) return run;
  const end = startOfRow(run.output[stretch], rows);
  return {
    output: [
      ...run.output.slice(0, stretch),
      run.output[stretch].slice(0, end),
    ],
    draws: run.draws.filter((draw) =>
      draw.stretch < stretch || draw.stretch === stretch && draw.offset < end
    ),
    ending: { kind: "reading" },
    errors: "",
    messages: run.messages,
  };
}

/** A model that refuses answers in silence would take all the rest of a run as typed. */
function swallowed(follower: Follower, place: Place): NotFound | undefined {
  const { run } = place.trace;
  const first = run.output.findLastIndex((text) => text.trim() !== "");
  const isCrash = "cause" in run.ending && run.ending.status === undefined &&
    place.rest.length === 0;
  if (
    !isCrash &&
    (run.ending.kind !== "reading" || run.output.length - first <= 2)
  ) return undefined;
  const { transcript } = follower.pairingAt(place).target;
  const { line } = place
    .stretches[isCrash ? place.stretches.length - 1 : first + 1].input!;
  const cause = "cause" in run.ending
    ? `With this line typed, the model went wrong. ${run.ending.cause}`
    : "The model printed nothing in reply to the answer before this line, nor to any later line.";
  return {
    failure: failureAt(transcript, run, line, follower.tolerate, {
      kind: "missing-output",
      cause,
    }),
    doubt: isCrash
      ? undefined
      : "it cannot tell whether the last lines were typed. If they were, add the model's reply to them",
  };
}

function failureOf(follower: Follower, { place, progress }: Stop): Failure {
  const { transcript, tolerate } = follower.pairingAt(place).target;
  const { run } = place.trace;
  const { line } = progress.difference!;
  const helps = (names: readonly Tolerance[]): boolean => {
    const all = [...tolerate, ...names];
    return (compare(transcript, run, all)?.line ?? Infinity) > line ||
      cutsOf(place.rest, run.output.at(-1)!, all).some(({ stretch }) =>
          stretch.input.line >= line
        ) && run.ending.kind === "reading" && !place.isOutputFrom;
  };
  const needed = ALL_TOLERANCES.reduce((names, name) => {
    const fewer = names.filter((other) => other !== name);
    return helps(fewer) ? fewer : names;
  }, ALL_TOLERANCES);
  const notes = needed.length > 0 && helps(needed)
    ? [
      `This line would do if ${
        inWords(needed)
      } did not count (--tolerate ${needed}).`,
    ]
    : [];
  const failure = verdictOn(transcript, run, tolerate).failure!;
  return {
    ...failure,
    rest: [],
    notes,
    errors: failure.kind === "crash" ? failure.errors : [],
  };
}

/** Gives the reason, if there is one, not to blame the pasted run. */
async function doubtAbout(
  follower: Follower,
  { place, progress: { at }, doubts }: Stop,
  isGuess: boolean,
): Promise<string | undefined> {
  const { rerunner } = follower.pairingAt(place);
  const varying = await varyingSpots(rerunner, place.trace);
  if (
    varying.some(({ stretch, row }) => stretch === at.stretch && row === at.row)
  ) {
    return "the model prints something else here each time, whatever its dice. Write [..] for a time or an address";
  }
  if (isGuess) {
    return "the run leaves out some typing, and other answers than those tried might lead to this line. This is the nearest run that was found";
  }
  for (const each of doubts) {
    if (!await hasOnlyWaste(follower, each)) {
      return "other dice than those tried might give this line";
    }
  }
  return undefined;
}

/** Says whether the draws that do not show are small dice that change nothing. */
async function hasOnlyWaste(
  follower: Follower,
  place: Place,
): Promise<boolean> {
  const { rerunner, target } = follower.pairingAt(place);
  const { trace, pinned } = place;
  const free = trace.before(target.progressOf(trace).at).filter(({ key }) =>
    !pinned.has(key)
  );
  if (
    free.some((choice) =>
      (follower.dice.tableOf(choice)?.grid.cells ?? Infinity) > 20
    )
  ) return false;
  let state = USUAL_SEED;
  for (let way = 0; way < WAYS_TO_BE_WASTED; way++) {
    const changes = way < 3 ? otherwise(free, way) : free.map((
      choice,
    ): Change => [choice, {
      index: state = nextState(state),
      count: FINEST,
    }]);
    if (
      target.signatureOf(await rerunner.vary(trace, changes)) !==
        target.signatureOf(trace)
    ) return false;
  }
  return true;
}
