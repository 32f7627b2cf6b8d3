/**
 * Adds to a run's output the rest of what a transcript may expect: messages from
 * standard error, each where the screen showed it, and the files that were left.
 *
 * @module
 */

import leven from "leven";
import { headingFor } from "../transcript/files.ts";
import { fitterOf } from "../transcript/fit.ts";
import { splitLines } from "../transcript/match.ts";
import { type Run, statusOf, type Step } from "../transcript/run.ts";
import { normalise } from "../transcript/tolerances.ts";
import { ANY_TEXT } from "../transcript/transcript.ts";

/** How much of a line must be the message's for it to be that message, gone wrong. */
const ALIKE = 0.5;

/** How many lines of each stream, and how much of each, are weighed. */
const [MAX_LINES, MAX_LENGTH] = [500, 200];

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

  const output = [...run.output];
  const added = output.map(() => 0);
  const prints = lines.filter((line) => shown.has(line)).map((line): Step => {
    const { stretch, text } = line;
    const offset = line.offset + added[stretch];
    output[stretch] = output[stretch].slice(0, offset) + text +
      output[stretch].slice(offset);
    added[stretch] += text.length;
    return { ...line, kind: "print", offset };
  });
  // A draw may be what a message shows, so it stays ahead of one at the same place.
  const moved =
    <Each extends Pick<Step, "stretch" | "offset">>(isDraw: boolean) =>
    (each: Each): Each => ({
      ...each,
      offset: (byStretch.get(each.stretch) ?? [])
        .filter((line) =>
          shown.has(line) && line.offset <= each.offset - +isDraw
        )
        .reduce((offset, { text }) => offset + text.length, each.offset),
    });
  const steps = [
    ...prints,
    ...[...others, ...lines.filter((line) => !shown.has(line))].map(
      moved(false),
    ),
  ]
    .sort((a, b) => a.stretch - b.stretch || a.offset - b.offset);
  const messages = prints.map(({ stretch, offset, text }) => (
    { stretch, offset: offset + text.search(/.*\S/) }
  ));
  return { ...run, output, draws: run.draws.map(moved(true)), steps, messages };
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
  const isCrash = stretch === output.length - 1 && "cause" in ending &&
    !statusOf(ending);
  const lines = [
    ...splitLines(output[stretch]).slice(-MAX_LINES).map((text) => ({ text })),
    ...asides.slice(0, MAX_LINES),
  ];
  const pairs = messages.flatMap((message, n) => {
    const likeness = likenessTo(message);
    return lines.map((line) => ({ n, line, likeness: likeness(line.text) }));
  })
    // Failing all else, what the program said may be the message in its own words.
    .filter(({ line, likeness }) =>
      likeness >= ALIKE || "calls" in line && !isCrash
    )
    .sort((a, b) => b.likeness - a.likeness);
  const taken = new Map<number, object>();
  for (const { n, line } of pairs) {
    if (!taken.has(n) && !taken.values().some((each) => each === line)) {
      taken.set(n, line);
    }
  }
  const all = new Set(taken.values());
  return asides.filter((each) => all.has(each));
}

/** A message may end a line that something else began. */
function likenessTo(message: string): (line: string) => number {
  const plain = (text: string): string =>
    normalise(text.trim(), ["case", "spaces", "colour"]);
  const ends = fitterOf({ text: ANY_TEXT + message }, []);
  const own = plain(message).slice(0, MAX_LENGTH);
  return (line) => {
    if (!line.trim()) return 0;
    if (ends(line.trimEnd())) return 2;
    const other = plain(line).slice(0, MAX_LENGTH);
    return 1 - leven(own, other) / Math.max(own.length, other.length);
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
  const within = <Each extends Pick<Step, "stretch" | "offset">>(
    each: Each,
  ): Each =>
    each.stretch === stretch && each.offset > screen.length
      ? { ...each, offset: screen.length }
      : each;
  // No line that printed is to blame for a file.
  const step: Step = {
    kind: "print",
    stretch,
    offset: screen.length,
    calls: [],
    text: "",
  };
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
  const merged = <Each extends Pick<Step, "stretch">>(each: Each): Each => ({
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
