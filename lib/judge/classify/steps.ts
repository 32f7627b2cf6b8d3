/**
 * Goes through one stretch of a run, line by line, and lists what differs.
 *
 * @module
 */

import type { Pair } from "../../transcript/align.ts";
import { sectionsOf } from "../../transcript/files.ts";
import { plainOf } from "../../transcript/spelling.ts";
import {
  hasLetters,
  numbersIn,
  shapeOf,
  skeletonOf,
} from "../../transcript/tokens.ts";
import {
  matchStretch,
  type Printed,
  type Wanted,
} from "../../transcript/match.ts";
import {
  inputsOf,
  type Line,
  literal,
  type Transcript,
} from "../../transcript/transcript.ts";
import {
  type Change,
  changed,
  extra,
  missing,
  type Place,
  slip,
} from "./changes.ts";
import { pairLines } from "./lines.ts";
import type { Roles } from "./roles.ts";

/** Some expected lines, and the printed ones that stand for them. Either may be none. */
export interface DiffStep {
  readonly wanted: readonly Line[];
  readonly printed: readonly Printed[];
  /** Where it is in the transcript. */
  readonly line: number;
  /** Each builds on the one before. */
  readonly changes: readonly Change[];
  /** Set if a draw in it shows another value. */
  readonly isOff?: boolean;
}

/** The most lines that are weighed between two inputs. */
const MAX_LINES = 10_000;

/** The most lines that may be run into one, or one be broken into. */
const MAX_JOINED = 6;

/** Gives steps that hold every line of a stretch, or nothing if it has too many. */
export function stepsOf(
  transcript: Transcript,
  index: number,
  output: string,
  roles: Roles,
): DiffStep[] | undefined {
  const { tolerate } = roles.vocabulary;
  const stretch = transcript.stretches[index];
  const match = matchStretch(stretch, output, tolerate);
  if (match.ok) {
    return match.wanted.map(({ line }, n) =>
      same(line, match.printed[match.found[n]])
    );
  }

  // No line of the screen, or of one file, can stand for a line of another.
  const [wanted, ...ourFiles] = sectionsOf(
    match.wanted,
    ({ line }) => line.text,
  );
  const [printed, ...theirFiles] = sectionsOf(
    match.printed,
    ({ text }) => text,
  );

  // The empty place where input goes is set aside, and put back at the end.
  const isOpenEnd = wanted.at(-1)?.line.gap;
  const ourPlace = stretch.input && wanted.at(-1)?.key === "" && wanted.pop();
  const theirPlace = stretch.input && printed.at(-1)?.key === "" &&
    printed.pop();
  const stepsIn = (
    wanted: Wanted[],
    printed: Printed[],
    end: number,
  ): DiffStep[] | undefined => {
    const pairs = printed.length > MAX_LINES
      ? undefined
      : pairLines(wanted, printed, {
        noMessage: 0.9,
        isMessage: ({ key }) => roles.isMessage(roles.vocabulary.shapeOf(key)),
        // Two prompts at one read stand for each other, whatever their words.
        isKnown: (a, b) =>
          Boolean(stretch.input) && !ourPlace && !theirPlace &&
          a === wanted.at(-1) && b === printed.at(-1) &&
          !wanted.some(({ fits, line, key }) =>
            !line.gap && (fits(b.key) || plainOf(key) === plainOf(b.key))
          ),
      })?.pairs;
    return pairs && stepsFrom(pairs, end, index, transcript, roles);
  };

  const end = stretch.input?.line ?? ourFiles[0]?.[0].line.number ??
    transcript.lastLine;
  const parts = [
    stepsIn(wanted, printed, end),
    ...ourFiles.map((ours, n) => {
      const theirs = theirFiles[n] ?? [];
      return ours[0].key === (theirs[0] ?? ours[0]).key
        ? stepsIn(ours, theirs, ours.at(-1)!.line.number)
        : [wrongFile(ours, theirs)];
    }),
  ];
  if (parts.includes(undefined)) return undefined;
  const steps = parts.flatMap((part) => part!);
  if (!stretch.input || isOpenEnd) return steps;

  const ours = ourPlace ? [ourPlace.line] : [];
  const last = steps.at(-1);
  const lines = theirPlace ? [literal("", end)] : [];
  // A line that is extra or missing decides for itself whether the line is ended.
  const isWhole = last && last.changes.length > 0 &&
    (last.wanted.length === 0 && last.printed[0].key !== "" ||
      last.printed.length === 0 && last.wanted[0].text !== "");
  if (isWhole) {
    const changes = last.changes.map((change) => (
      { ...change, lines: [...change.lines, ...lines] }
    ));
    return steps.with(-1, {
      ...last,
      wanted: [...last.wanted, ...ours],
      changes,
    });
  }
  const isSame = !ourPlace === !theirPlace ||
    tolerate.includes("prompt-newline");
  const changes = isSame ? [] : [slip("the end of a prompt's line", lines)];
  return [...steps, { wanted: ours, printed: [], line: end, changes }];
}

/** A file that is missing, or should be, is one fault. */
function wrongFile(ours: Wanted[], printed: Printed[]): DiffStep {
  const wanted = ours.map(({ line }) => line);
  const [{ number: line, text }] = wanted;
  const lines = printed.map(({ text }) => literal(text, line));
  const change = {
    kind: "missing-result",
    id: `${text} →`,
    lines,
    isPlain: true,
  } as const;
  return { wanted, printed, line, changes: [change] };
}

function same(line: Line, printed?: Printed): DiffStep {
  return {
    wanted: [line],
    printed: printed ? [printed] : [],
    line: line.number,
    changes: [],
  };
}

function stepsFrom(
  all: readonly Pair<Wanted, Printed>[],
  end: number,
  index: number,
  transcript: Transcript,
  roles: Roles,
): DiffStep[] {
  const place = placeOf(transcript, index, roles);
  // What a gap takes is nobody's concern.
  const own = all.filter(([ours, theirs]) => !(ours?.line.gap && theirs));
  const moved = movedIn(own, place);
  const homes = new Set(moved.values());
  const pairs = own.flatMap(([ours, theirs]): Pair<Wanted, Printed>[] =>
    ours && theirs && (homes.has(ours) || moved.has(theirs))
      ? [[ours], [undefined, theirs]]
      : [[ours, theirs]]
  );
  const order = {
    kind: "order",
    id: `order: ${
      [...homes].map(({ line }) => roles.nameOf(line, place)).join("; ")
    }`,
  } as const;
  const first = pairs.findIndex(([ours, theirs]) => ours && theirs);
  const last = pairs.findLastIndex(([ours, theirs]) => ours && theirs);
  const isLastLine = (n: number): boolean =>
    n > last || Boolean(transcript.stretches[index].input) && n === last - 1 &&
      last === pairs.length - 1;

  const steps: DiffStep[] = [];
  for (let [n, line] = [pairs.length - 1, end]; n >= 0; n--) {
    const [ours, theirs] = pairs[n];
    line = ours?.line.number ?? line;
    const joined = joinedUpTo(pairs, n, place);
    if (joined) {
      steps.push(joined);
      n -= Math.max(joined.wanted.length, joined.printed.length) - 1;
    } else if (ours && homes.has(ours)) {
      steps.push({ ...same(ours.line), changes: [{ ...order, lines: [] }] });
    } else if (theirs && moved.has(theirs)) {
      const changes = [{ ...order, lines: [moved.get(theirs)!.line] }];
      steps.push({ wanted: [], printed: [theirs], line, changes });
    } else if (ours && (ours.line.gap || theirs && ours.fits(theirs.key))) {
      steps.push(same(ours.line, theirs));
    } else if (ours && theirs) {
      const found = changed([ours.line], [theirs.key], place);
      steps.push({ ...same(ours.line, theirs), ...found });
    } else if (ours) {
      steps.push({ ...same(ours.line), changes: [missing(ours.line, place)] });
    } else {
      const atEdge = !all[0][0]?.file &&
        (index === 0 && n < first || isLastLine(n));
      const changes = [extra(theirs!.key, line, atEdge, place)];
      steps.push({ wanted: [], printed: [theirs!], line, changes });
    }
  }
  return steps.reverse();
}

/** Finds the lines that are right but for their place. Like lines must keep their order. */
function movedIn(
  pairs: readonly Pair<Wanted, Printed>[],
  place: Place,
): Map<Printed, Wanted> {
  const astray = pairs.filter(([ours, theirs]) =>
    !(theirs && ours?.fits(theirs.key))
  );
  const byName = Map.groupBy(
    pairs.flatMap(([ours]) => ours ?? []),
    ({ line }) => place.roles.nameOf(line, place),
  );
  return new Map(astray.flatMap(([ours]) => {
    if (!ours || !hasLetters(ours.key) || ours.line.marks.length > 0) return [];
    if (byName.get(place.roles.nameOf(ours.line, place))!.length > 1) return [];
    const [, theirs] = astray.find(([, each]) => each?.key === ours.key) ?? [];
    return theirs ? [[theirs, ours] as const] : [];
  }));
}

/** Finds several lines, ending at the nth pair, that are one line on the other side. */
function joinedUpTo(
  pairs: readonly Pair<Wanted, Printed>[],
  n: number,
  place: Place,
): DiffStep | undefined {
  const sizeOf = (lines: readonly { key: string }[]): number =>
    skeletonOf(shapeOf(lines.map(({ key }) => key).join(""))).length;
  for (let from = n; from >= 0 && n - from < MAX_JOINED; from--) {
    const [ours, theirs] = pairs[from];
    const isPart = [ours, theirs].every((each) =>
      !each || sizeOf([each]) > 0
    ) &&
      !ours?.line.gap && !ours?.line.not && !(theirs && ours?.fits(theirs.key));
    if (!isPart) break;
    const some = pairs.slice(from, n + 1);
    const wanted = some.flatMap(([each]) => each ?? []);
    const printed = some.flatMap(([, each]) => each ?? []);
    const counts = [wanted.length, printed.length];
    if (
      from === n || Math.min(...counts) !== 1 ||
      Math.max(...counts) !== some.length
    ) continue;
    const isAsLong = Math.abs(sizeOf(wanted) - sizeOf(printed)) <= 2;
    if (!isAsLong && !isParted(wanted, printed, place)) continue;
    const lines = wanted.map(({ line }) => line);
    const found = changed(lines, printed.map(({ key }) => key), place);
    if (
      isAsLong && found.changes[0]?.isPlain || isParted(wanted, printed, place)
    ) {
      return { wanted: lines, printed, line: lines[0].number, ...found };
    }
  }
  return undefined;
}

/** Finds two sentences on lines of their own, in any words, where the suite has one line. */
function isParted(
  wanted: readonly Wanted[],
  printed: readonly Printed[],
  { roles }: Place,
): boolean {
  if (wanted.length !== 1 || printed.length !== 2) return false;
  const [, ...sentences] =
    wanted[0].key.match(/^(.*\p{L}[.!?]) +(\p{L}.*)$/u) ?? [];
  return sentences.length > 0 && numbersIn(wanted[0].key).length > 0 &&
    printed.every(({ key }, n) =>
      !roles.has(roles.vocabulary.shapeOf(key)) &&
      numbersIn(key).length === numbersIn(sentences[n]).length
    );
}

function placeOf(transcript: Transcript, index: number, roles: Roles): Place {
  const { file, stretches, args = [] } = transcript;
  const typed = [...args, ...inputsOf(transcript).slice(0, index)];
  const earlier = stretches[index - 1];
  return {
    roles,
    file,
    given: Object.values(transcript.given ?? {}),
    typed: [...new Set(typed)].flatMap((text) =>
      text && text.length > 1 && hasLetters(text) ? [text] : []
    ),
    before: [...earlier?.lines.slice(-2) ?? [], ...typed.slice(-3)]
      .map((each) => typeof each === "string" ? each : each?.text).join(" "),
  };
}
