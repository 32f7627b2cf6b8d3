/**
 * Adds to a run's output the rest of what a transcript may expect: messages from
 * standard error, each where the screen showed it, and the files that were left.
 *
 * @module
 */

import { headingFor } from "../transcript/files.ts";
import { fitterOf } from "../transcript/fit.ts";
import { likeness } from "../transcript/likeness.ts";
import { splitLines } from "../transcript/match.ts";
import {
  type Ending,
  type Run,
  statusOf,
  type Step,
} from "../transcript/run.ts";
import { normalise, type Tolerance } from "../transcript/tolerances.ts";
import { ANY_TEXT } from "../transcript/transcript.ts";

/** How much of a line must be the message's for it to be that message, gone wrong. */
const ALIKE = 0.5;

/** How many lines of each stream, and how much of each, are weighed. */
const [MAX_LINES, MAX_LENGTH] = [500, 200];

/** What makes no difference to which line is meant for a message. */
const LOOSELY: readonly Tolerance[] = ["case", "spaces", "colour"];

/** Where in a run's output something came. */
type InOutput = Pick<Step, "stretch" | "offset">;

/** Says whether a run crashed or was stopped, and did not choose to end. */
export function hasFailed(ending: Ending): boolean {
  return "cause" in ending && !statusOf(ending);
}

/** Takes in, from a traced run, the lines of standard error that stand for `wanted`. */
export function withMessages(
  run: Run,
  wanted: readonly (readonly string[])[] | "all",
): Run {
  const { asides = [], others = [] } = Object.groupBy(
    run.steps!,
    ({ kind }) => kind === "aside" ? "asides" : "others",
  );
  const lines = linesOf(asides);
  const byStretch = Map.groupBy(lines, ({ stretch }) => stretch);
  // One of the transcript's own messages counts wherever it comes, unless it is only a copy.
  const known = new Set(
    wanted === "all" ? [] : wanted.flat().map((text) => text.trim()),
  );
  const isKnown = ({ text, stretch }: Step): boolean =>
    known.has(text.trim()) && !run.output[stretch].includes(text.trim());
  const shown = new Set(
    [...byStretch].flatMap(([stretch, own]) =>
      wanted === "all"
        ? withoutTraces(own).filter(({ calls }) => calls.length > 0)
        : [...chosen(wanted[stretch] ?? [], own, run), ...own.filter(isKnown)]
    ),
  );

  // Each line is put in at its offset, and moves all that comes after it.
  const output = [...run.output];
  const prints = lines.filter((line) => shown.has(line)).map((line): Step => {
    const { stretch, text } = line;
    const old = output[stretch];
    const offset = line.offset + old.length - run.output[stretch].length;
    output[stretch] = old.slice(0, offset) + text + old.slice(offset);
    return { ...line, kind: "print", offset };
  });
  const moved = <Each extends InOutput>(each: Each, upTo: number): Each => ({
    ...each,
    offset: (byStretch.get(each.stretch) ?? [])
      .filter((line) => shown.has(line) && line.offset <= upTo)
      .reduce((offset, { text }) => offset + text.length, each.offset),
  });
  const rest = [...others, ...lines.filter((line) => !shown.has(line))];
  const steps = [...prints, ...rest.map((step) => moved(step, step.offset))]
    .sort((a, b) => a.stretch - b.stretch || a.offset - b.offset);
  // A draw may be what a message shows, so it stays ahead of one at the same place.
  const draws = run.draws.map((draw) => moved(draw, draw.offset - 1));
  const messages = prints.map(({ stretch, offset, text }) => (
    { stretch, offset: offset + text.search(/.*\S/) }
  ));
  return { ...run, output, draws, steps, messages };
}

/** A line may be written in many pieces. Blank lines go with the one beside them. */
function linesOf(asides: readonly Step[]): Step[] {
  const bursts = Map.groupBy(
    asides,
    ({ stretch, offset }) => `${stretch} ${offset}`,
  );
  return [...bursts.values()].flatMap((pieces) => {
    let [at, end] = [-1, 0];
    const all = pieces.map(({ text }) => text).join("");
    return [...all.matchAll(/\s*\S.*[\r\n]*|\s+/g)].map(
      ({ 0: text, index }) => {
        while (end <= index) end += pieces[++at].text.length;
        return { ...pieces[at], text };
      },
    ).filter(({ text }) => text.trim());
  });
}

/** No two programs print the same stack trace, so one is never a message. */
function withoutTraces(lines: readonly Step[]): Step[] {
  const isFrame = (n: number): boolean =>
    /^\s+(at |\.\.\. \d+ more)/.test(lines[n]?.text ?? "");
  let isInPython = false;
  return lines.filter(({ text }, n) => {
    const isPython = isInPython || text.startsWith("Traceback (");
    isInPython = isPython && /^(\s|Traceback)/.test(text);
    return !isPython && !isFrame(n) && !isFrame(n + 1);
  });
}

/** Gives each message the line that is most like it, unless standard output has that line. */
function chosen(
  messages: readonly string[],
  asides: readonly Step[],
  { output, ending }: Run,
): Step[] {
  const [{ stretch }] = asides;
  const isCrash = stretch === output.length - 1 && hasFailed(ending);
  const lines = [
    ...splitLines(output[stretch]).slice(-MAX_LINES).map((text) => ({ text })),
    ...asides.slice(0, MAX_LINES),
  ];
  const pairs = messages.flatMap((message, n) => {
    const rate = raterFor(message);
    return lines.map((line) => ({ n, line, rating: rate(line.text) }));
  })
    // Failing all else, what the program said may be the message in its own words.
    .filter(({ line, rating }) =>
      rating >= ALIKE || "calls" in line && !isCrash
    )
    .sort((a, b) => b.rating - a.rating);
  const taken = new Set<object | number>();
  for (const { n, line } of pairs) {
    if (!taken.has(n) && !taken.has(line)) taken.add(n).add(line);
  }
  return asides.filter((each) => taken.has(each));
}

/** A line that ends in the message, whatever began it, beats any that is only like it. */
function raterFor(message: string): (line: string) => number {
  const [exactly, loosely] = [[], LOOSELY]
    .map((tolerate) => fitterOf({ text: ANY_TEXT + message }, tolerate));
  return (line) => {
    if (!line.trim()) return 0;
    if (exactly(line.trimEnd())) return 3;
    if (loosely(line.trimEnd())) return 2;
    return likeness(message, normalise(line, LOOSELY).slice(0, MAX_LENGTH));
  };
}

/** Ends a run's output with some files. One that is not there has no text. */
export function withFiles(
  run: Run,
  files: readonly (readonly [path: string, text?: string])[],
): Run {
  if (files.length === 0) return run;
  const stretch = run.output.length - 1;
  const ended = (text: string): string => text.trim() && `${text.trimEnd()}\n`;
  const screen = ended(run.output[stretch]);
  const sections = files.map(([path, text]) =>
    `${headingFor({ kind: text === undefined ? "no" : "written", path })}\n${
      ended(text ?? "")
    }`
  );
  const end = { stretch, offset: screen.length };
  const within = <Each extends InOutput>(each: Each): Each =>
    each.stretch === stretch && each.offset > end.offset
      ? { ...each, ...end }
      : each;
  // No line that printed is to blame for a file.
  const step: Step = { kind: "print", ...end, calls: [], text: "" };
  return {
    ...run,
    output: run.output.with(stretch, screen + sections.join("")),
    draws: run.draws.map(within),
    steps: [...run.steps!.map(within), step],
  };
}

/** Hides that a run read the end of its input, which its transcript does not show. */
export function withoutLastRead(run: Run): Run {
  const last = run.output.length - 2;
  const merged = <Each extends InOutput>(each: Each): Each => ({
    ...each,
    stretch: Math.min(each.stretch, last),
  });
  const earlier = run.draws.filter(({ stretch }) => stretch === last).length;
  return {
    ...run,
    output: run.output.toSpliced(last, 1),
    draws: run.draws.map((draw) =>
      draw.stretch > last
        ? { ...draw, stretch: last, ordinal: draw.ordinal + earlier }
        : draw
    ),
    steps: run.steps?.map(merged),
    messages: run.messages?.map(merged),
  };
}
