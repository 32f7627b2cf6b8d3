/**
 * Turns a difference into a failure that a beginner can act on.
 *
 * @module
 */

import type { Difference } from "./compare.ts";
import { asWritten, editsOf, leadUp, restOfDiff } from "./diff.ts";
import { explainFile } from "./explain_file.ts";
import { explainLine } from "./explain_line.ts";
import type { Failure, Spot } from "./failure.ts";
import { sectionsOf } from "../../transcript/files.ts";
import {
  matchStretch,
  splitLines,
  startOfRow,
} from "../../transcript/match.ts";
import { likeness } from "../../transcript/likeness.ts";
import { type Ending, type Run, statusOf } from "../../transcript/run.ts";
import { normalise, type Tolerance } from "../../transcript/tolerances.ts";
import { ANY_TEXT, type Transcript } from "../../transcript/transcript.ts";
import { clipped, quoted } from "../../transcript/visible.ts";

type Diagnosis = Pick<Failure, "kind" | "cause"> & Partial<Failure>;

/** Explains the difference that `compare` found in this run. */
export function explain(
  transcript: Transcript,
  run: Run,
  difference: Difference,
  tolerate: readonly Tolerance[],
): Failure {
  const diagnosis = missingMessage(transcript, run, difference, tolerate) ??
    explainFile(run, difference.match, tolerate) ??
    diagnose(transcript, run, withoutFiles(difference), tolerate);
  const ending = endingFor(transcript, run);
  const endedBadly = "cause" in ending && ending.kind !== diagnosis.kind;
  return {
    file: transcript.file,
    line: difference.line,
    column: 1,
    context: leadUp(transcript, run, difference, tolerate),
    rest: restOfDiff(transcript, run, difference, tolerate),
    notes: endedBadly ? [`Later on: ${clipped(ending.cause, 300)}`] : [],
    errors: errorLines(run.errors),
    spot: spotOf(run, difference, diagnosis.column),
    ...diagnosis,
  };
}

function withoutFiles(difference: Difference): Difference {
  const { match } = difference;
  const wanted = match.wanted.filter(({ file }) => !file);
  const [printed] = sectionsOf(match.printed, ({ text }) => text);
  return { ...difference, match: { ...match, wanted, printed } };
}

function spotOf(
  { output }: Run,
  { stretch, match, isRepeat }: Difference,
  column: number = 1,
): Spot {
  const { row = -1, text = "" } =
    match.printed[isRepeat ? 0 : match.printedAt] ?? {};
  const before = [...text.slice(0, 2 * column)].slice(0, column - 1).join("");
  return { stretch, offset: startOfRow(output[stretch], row) + before.length };
}

/** Keeps both ends of a long stack trace: languages differ on which matters. */
export function errorLines(errors: string): string[] {
  const lines = splitLines(errors).filter((line, n, all) =>
    line.trim() !== "" && line !== all[n - 1]
  );
  const kept = lines.length > 14
    ? [...lines.slice(0, 8), "⋮", ...lines.slice(-5)]
    : lines;
  return kept.map((line) => clipped(line.replaceAll("\t", "  "), 200));
}

/** Where a transcript gives a status, exiting with any is no crash. */
function endingFor({ status }: Transcript, { ending }: Run): Ending {
  return status && statusOf(ending) ? { kind: "finished" } : ending;
}

/** A message may have any words, so the line after it can be taken for it. */
function missingMessage(
  { stretches }: Transcript,
  { output }: Run,
  { stretch, match }: Difference,
  tolerate: readonly Tolerance[],
): Diagnosis | undefined {
  const { lines } = stretches[stretch];
  const typed = stretches[stretch - 1]?.input;
  const at = match.wanted.findLastIndex(({ line }, n) =>
    n < match.wantedAt && (line.not || n === 0 && line.text === ANY_TEXT)
  );
  const [message, taken] = [
    match.wanted[at]?.line,
    match.printed[match.found[at]],
  ];
  if (match.ok || !typed || !taken?.key) return undefined;
  const without = {
    ...stretches[stretch],
    lines: lines.filter((each) => each !== message),
  };
  if (!matchStretch(without, output[stretch], tolerate).ok) return undefined;
  const answer = clipped(typed.text ?? "");
  return {
    kind: "missing-output",
    line: message.number,
    cause: `The program left out a message ${at === 0 ? "about" : "after"} ${
      quoted(answer)
    }.`,
    context: [{ sign: " ", line: typed.line, text: `<<${answer}>>` }],
    versus: {
      expected: message.not
        ? `(a message, in any words but ${quoted(message.text)})`
        : "(a message, in any words)",
      actual: clipped(taken.text),
    },
    rest: [],
    spot: { stretch, offset: startOfRow(output[stretch], taken.row) },
  };
}

function diagnose(
  transcript: Transcript,
  run: Run,
  { stretch, match, isRepeat }: Difference,
  tolerate: readonly Tolerance[],
): Diagnosis {
  const { input, unlike } = transcript.stretches[stretch];
  if (isRepeat) {
    const [now, before] = [stretch, unlike!.stretch].map((n) =>
      quoted(transcript.stretches[n - 1].input!.text ?? "")
    );
    const cause =
      `The program answered ${now} just as it answered ${before}, and it should not.`;
    const actual = clipped(
      match.printed.find(({ key }) => key !== "")?.text ?? "(nothing)",
    );
    const versus = { expected: `(a reply of its own to ${now})`, actual };
    return { kind: "different-output", cause, versus, context: [], rest: [] };
  }
  const wanted = match.wanted[match.wantedAt];
  const printed = match.printed[match.printedAt];
  const ending = endingFor(transcript, run);
  const next = stretch + 1 < run.output.length ? "reading" : ending.kind;

  // An empty prompt, on either side, is only the place where input goes.
  const onLastWanted = match.wantedAt >= match.wanted.length - 1;
  const onLastPrinted = match.printedAt >= match.printed.length - 1;
  const wantsMore = wanted && !(input && onLastWanted && wanted.key === "");
  const hasMore = printed && !(onLastPrinted && printed.key === "");
  const versus = {
    expected: wantsMore
      ? clipped(asWritten(wanted.line).trimEnd()) || "(a blank line)"
      : input
      ? "(the program waits for input)"
      : "(the program ends)",
    actual: hasMore
      ? clipped(printed.text.trimEnd()) || "(a blank line)"
      : next === "crash" && statusOf(ending)
      ? `(the program ends with status ${statusOf(ending)})`
      : NEXT_EVENT[next],
  };

  if ("cause" in ending && next === ending.kind) {
    const isMidLine = hasMore && onLastPrinted && wantsMore &&
      !/[\r\n]$/.test(run.output[stretch]) &&
      wanted.key.startsWith(printed.key);
    if (!hasMore || isMidLine || next === "limit" || ending.cutOff) {
      const cause = clipped(ending.cause, 300);
      const flood = !hasMore && next === "limit" && match.printed.length > 100;
      const actual = flood
        ? `${clipped(match.printed.at(-2)!.text, 80)} (again and again)`
        : versus.actual;
      return {
        kind: ending.kind,
        cause,
        clue: ending.isLoop ? "endless-loop" : undefined,
        site: ending.site && clipped(ending.site),
        versus: { ...versus, actual },
        rest: [],
      };
    }
  }
  const isPrompt = onLastPrinted && !/[\r\n]$/.test(run.output[stretch]);
  if (next === "reading" && !input && !wantsMore && (!hasMore || isPrompt)) {
    const cause =
      `The program asked for more input after line ${transcript.lastLine}, where it should have ended.`;
    return { kind: "extra-input", cause, versus };
  }
  if (next === "reading" && hasMore && isPrompt && wantsMore) {
    // A screen code is no part of a question, and no question by itself.
    const bare = (text: string): string =>
      normalise(text, [...tolerate, "colour"]);
    const asked = quoted(normalise(printed.text, ["colour"]).trim());
    const [prompt, due] = [printed.key, wanted.key].map(bare);
    const isOther = prompt !== "" && prompt !== due;
    const last = splitLines(run.output[stretch - 1] ?? "").at(-1)!;
    if (isOther && bare(last) === prompt) {
      const cause =
        `The program asked ${asked} again, as if it had refused the last answer.`;
      return { kind: "extra-input", cause, versus, rest: [] };
    }
    // A prompt that is much like the expected line is that line gone wrong.
    if (isOther && likeness(due, prompt) === 0) {
      const cause =
        `The program asked an extra question, ${asked}, which the transcript does not have here.`;
      return { kind: "extra-input", cause, versus, rest: [] };
    }
  }
  if (!hasMore && !wantsMore && !input && next === "finished") {
    const cause = `The program ended with status ${
      statusOf(run.ending)
    }, where ${transcript.status} was expected.`;
    return { kind: "wrong-status", cause };
  }
  if (!hasMore && next === "finished") {
    const cause = wantsMore
      ? "The program ended early, before printing this line."
      : "The program ended early, without reading this input.";
    return { kind: "early-end", cause, versus, rest: [] };
  }
  if (!hasMore && wantsMore) {
    const cause = wanted.key === "\n"
      ? "The program asked for input too early: a message should come first."
      : "The program asked for input too early, before printing this line.";
    return { kind: "early-input", cause, versus };
  }
  if (!hasMore) {
    const [expected, actual] = wanted
      ? ["(input on a new line)", "(input on the same line)"]
      : ["(input on the same line)", "(input on a new line)"];
    const cause = wanted
      ? "The prompt should end its line, so that the answer goes on the next."
      : "The prompt should not end its line: the answer is typed after it.";
    const clue = wanted ? undefined : "prompt-ends-line";
    return {
      kind: "different-output",
      cause,
      clue,
      versus: { expected, actual },
    };
  }

  const [edit] = editsOf(match);
  if (!wantsMore || edit[0].sign === "+") {
    const what = printed.key === ""
      ? "blank line"
      : normalise(printed.key, ["colour"]) === ""
      ? "screen code"
      : "line";
    const cause = `The program printed an extra ${what}.`;
    return { kind: "extra-output", cause, versus };
  }
  if (edit.length === 1) {
    const what = { "": "a blank line", "\n": "a message" }[wanted.key];
    const cause = `The program left out ${what ?? "this line"}.`;
    return { kind: "missing-output", cause, versus };
  }
  return {
    kind: "different-output",
    ...explainLine(wanted, printed, tolerate),
  };
}

const NEXT_EVENT = {
  reading: "(the program waits for input)",
  finished: "(the program ends)",
  crash: "(the program crashes)",
  limit: "(the program is stopped)",
  unsupported: "(the program cannot go on here)",
};
