/**
 * Works out the typing and the dice behind a pasted run.
 *
 * @module
 */

import { onScreen } from "../../transcript/files.ts";
import {
  matchStretch,
  splitLines,
  startOfRow,
} from "../../transcript/match.ts";
import { type Program, statusOf } from "../../transcript/run.ts";
import type { Setup } from "../../transcript/setup.ts";
import { hasLetters } from "../../transcript/tokens.ts";
import { normalise, type Tolerance } from "../../transcript/tolerances.ts";
import { gapAt, type Line } from "../../transcript/transcript.ts";
import { quoted } from "../../transcript/visible.ts";
import { remembering } from "../../dice/remembering.ts";
import { GiveUp } from "../../dice/trace.ts";
import { cutShort, type OnProgress, type Played } from "../record/played.ts";
import { Bridge } from "./bridge.ts";
import {
  Follower,
  type Foothold,
  lead,
  printedLines,
  type Stop,
} from "./follow.ts";
import {
  doubtAbout,
  failureOf,
  type NotFound,
  swallowed,
} from "./not_found.ts";
import { inPlainText, type Pasted } from "./pasted.ts";

/** How long the search may take. */
const MAX_SECONDS = 120;

export interface PasteOptions {
  readonly setup?: Setup;
  readonly tolerate?: readonly Tolerance[];
  readonly onProgress?: OnProgress;
  readonly seconds?: number;
}

/** The run that was pasted. */
export interface FoundRun {
  readonly played: Played;
  /** The program, but stopping where the pasted run does. It is the one to record. */
  readonly program: Program;
  readonly notes: readonly string[];
}

export async function findRun(
  program: Program,
  pasted: Pasted,
  options: PasteOptions = {},
): Promise<FoundRun | NotFound> {
  const { setup, tolerate = [], onProgress, seconds = MAX_SECONDS } = options;
  const { file, lines } = pasted;
  const deadline = performance.now() + seconds * 1000;
  const isLate = (): boolean => performance.now() > deadline;
  let runs = 0;
  const plain: Program = async (script) => inPlainText(await program(script));
  const remembered = remembering(plain);
  const timed: Program = (script) => {
    if (runs++ > 0 && isLate()) throw new GiveUp();
    onProgress?.(
      `line ${follower.line} of ${lines.at(-1)!.number}, run ${runs}`,
    );
    return remembered(script);
  };
  const follower = new Follower(timed, file, setup, tolerate);

  const { stop, isGuess } = await furthest(follower, lines);
  if (!stop.progress.difference) {
    return swallowed(follower, stop.place) ??
      await found(program, follower, stop, pasted);
  }
  const doubt = await doubtAbout(follower, stop, isGuess, plain).catch(
    (error) => {
      if (!(error instanceof GiveUp)) throw error;
      return isLate()
        ? `it reached its limit of ${seconds} seconds`
        : "other dice make the model run for too long";
    },
  );
  return { failure: failureOf(follower, stop), doubt };
}

/** Follows the run, with typing of our own where it leaves some out. */
async function furthest(
  follower: Follower,
  lines: readonly Line[],
): Promise<{ stop: Stop; isGuess: boolean }> {
  const start = await follower.start(lines);
  let [stop, isGuess] = [await follower.follow(start), false];
  const tryFrom = async (place: Foothold): Promise<boolean> => {
    const other = stop.progress.difference && await follower.follow(place);
    if (!other || lead(other, stop) <= 0) return false;
    stop = other;
    return true;
  };
  try {
    const opening = lines.find(({ text }) => hasLetters(text)) ?? lines[0];
    if ((stop.progress.difference?.line ?? Infinity) <= opening.number) {
      const rest = lines[0].gap ? lines : [gapAt(0), ...lines];
      const from = { ...start, rest };
      await tryFrom(from);
      const isStuck = stop.progress.difference &&
        stop.place.stretches.length === 0;
      const landings = isStuck
        ? await new Bridge(follower, from, 0).throughMenus()
        : [];
      for (const { place, likeness } of landings) {
        if (!await tryFrom(place)) continue;
        // Other answers might have changed what comes later, unless only one leads here.
        isGuess = place.stretches.length > 1 ||
          landings.filter((each) => each.likeness >= likeness).length > 1;
      }
    }
    for (let crossed = lines[0].number; stop.progress.difference;) {
      const { place, at = 0 } = stop.place.dots ?? {};
      if (!place || place.rest[at].number <= crossed) break;
      [crossed, isGuess] = [place.rest[at].number, true];
      const bridge = new Bridge(follower, place, at);
      const played = await bridge.byPlaying(lines);
      const landings = played.length > 0 ? played : await bridge.throughMenus();
      for (const landing of landings) {
        const isBest = landing.likeness === landings[0].likeness;
        if (!stop.progress.difference || !isBest) break;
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
  stop: Stop,
  pasted: Pasted,
): Promise<FoundRun> {
  const { rerunner, target } = follower.pairingAt(stop.place);
  const { run: { output, ending, script } } = stop.place.trace;
  const last = stop.place.stretches.length;
  const { printed, found } = matchStretch(
    target.transcript.stretches[last],
    output[last],
    target.tolerate,
  );
  const rows = (printed[found.at(-1) ?? -1]?.row ?? -1) + 1;
  const isWhole = statusOf(ending) !== undefined && !pasted.lines.at(-1)!.gap &&
    splitLines(onScreen(output[last])).slice(rows).join("").trim() === "";
  const shortened: Program = async (script) => {
    const run = await program(script);
    if (isWhole || run.output.length <= last) return run;
    return cutShort(run, last, startOfRow(run.output[last], rows));
  };
  const played = { ...rerunner.script, run: await shortened(script!) };
  return { played, program: shortened, notes: notesOn(stop, played, pasted) };
}

/** Tells what the transcript has that the pasted run does not. */
function notesOn(
  stop: Stop,
  { run }: Played,
  { file, lines }: Pasted,
): string[] {
  const { stretches, rest } = stop.place;
  const madeUp = stretches.filter(({ lines }) => lines.at(-1)!.gap)
    .map(({ input }) => input!);
  const notes: string[] = [];
  for (const [line, inputs] of Map.groupBy(madeUp, ({ line }) => line)) {
    const typed = inputs.map(({ text }) => quoted(text!)).join(", ");
    notes.push(
      line <= lines[0].number
        ? `To reach the start of ${file}, this was typed: ${typed}.`
        : `The ${inputs.length} answers that the dots at line ${line} stand for were made up, and so were their dice.`,
    );
  }
  const printed = run.output.map(onScreen).flatMap(splitLines)
    .filter((line) => normalise(line, ["colour"]) !== "");
  if (madeUp.length > 0 || printed.length > printedLines(stop)) {
    notes.push(
      `The transcript has text that ${file} leaves out. Put ... in its place if students may differ there.`,
    );
  }
  const final = stretches.at(-1);
  if (rest.length === 0 && final?.lines.at(-1)?.text === "") {
    const typed = quoted(final.input!.text!);
    notes.push(`The last line, ${typed}, was taken to be typed.`);
  }
  return notes;
}
