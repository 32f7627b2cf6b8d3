/**
 * Reads the repairs of one transcript as findings: places where something is
 * wrong, before it is known which of them share a cause.
 *
 * @module
 */

import { asWritten } from "../compare/diff.ts";
import { explain } from "../compare/explain.ts";
import { explainLine } from "../compare/explain_line.ts";
import type { Failure } from "../compare/failure.ts";
import { headingIn } from "../../transcript/files.ts";
import { NUMBER } from "../../transcript/tokens.ts";
import { matchStretch, splitLines } from "../../transcript/match.ts";
import type { Run } from "../../transcript/run.ts";
import {
  type Line,
  literal,
  type Transcript,
} from "../../transcript/transcript.ts";
import { clipped } from "../../transcript/visible.ts";
import type { Change } from "../classify/changes.ts";
import type { Comparison } from "../repair/comparison.ts";
import { refusedAt } from "../repair/detours.ts";
import { type FaultKind, isLogic, kindOfStop, type Sides } from "../fault.ts";
import { upTo, withSteps } from "../repair/rewrites.ts";
import type { DiffStep } from "../classify/steps.ts";

export interface Finding {
  readonly kind: FaultKind;
  /** What the program did. For a fault of logic, it means little without the place. */
  readonly id: string;
  /** The id of its repair, if that is a change of text. */
  readonly change?: string;
  readonly line: number;
  readonly stretch: number;
  /** The expected lines that it spoils. */
  readonly wanted: readonly Line[];
  readonly sides?: Sides;
  /** The shape of what was printed in their place. */
  readonly shape?: string;
  /** Findings that have any of these in common have one cause. */
  readonly links: readonly string[];
  readonly isPlain?: boolean;
  /** Set if it is in the very next line after the finding before. */
  readonly isAdjacent?: boolean;
  /** Set if it is not of a line, and the run may go another way because of it. */
  readonly isTurn?: boolean;
  /** The run that shows it. */
  readonly run: Run;
  failure(): Failure;
  /** Gives a transcript that the program first fails here. */
  unrepaired(): Transcript;
}

/** Makes a finding of a failure that no change of text gets past. */
export function findingOf(
  failure: Failure,
  transcript: Transcript,
  comparison: Comparison,
): Finding {
  const { base, run, roles } = comparison;
  const kind = kindOfStop(failure);
  const { line, site, spot, clue, cause } = failure;
  const found = {
    kind,
    line,
    stretch: spot?.stretch ?? 0,
    wanted: [],
    run,
    isTurn: true,
    failure: () => failure,
    unrepaired: () => transcript,
  };
  if (kind === "doubt") return { ...found, id: failure.kind, links: [kind] };
  if (kind === "dice") {
    // Prices are saved under this id, so a wrong range must keep its wording.
    const id = site ? cause.replace(site, "…") : cause;
    const isOfRange = failure.kind === "wrong-range";
    const links = [
      `draw ${site ?? clue ?? failure.kind}`,
      ...isOfRange ? [id] : [],
    ];
    return { ...found, id: isOfRange ? id : clue ?? failure.kind, links };
  }

  const index = found.stretch;
  const expected = base.stretches[index]?.lines.find((each) =>
    each.number >= line && !each.gap && each.text.trim() !== ""
  );
  // What it says to an answer that it takes wrongly, it says wherever that happens.
  const reply = comparison.anchoredAt(index).length === 0 &&
    kind === "wrong-turn" &&
    splitLines(run.output[index].slice(0, 1000)).slice(0, -1).find((text) =>
      text.trim()
    );
  const refused = refusedAt(base, index, roles);
  const error = "error" in run.ending &&
    run.ending.error?.match(/^[\w.]+/)?.[0];
  return {
    ...found,
    id: kind === "crash" && error || (clue ?? failure.kind),
    links: [
      ...site ? [`${kind} ${site}`] : [],
      ...site && kind === "crash"
        ? []
        : [`line ${expected ? roles.nameOf(expected, base) : failure.kind}`],
      ...reply ? [`line ${roles.vocabulary.shapeOf(reply)}`] : [],
      ...refused === undefined ? [] : [`refusal ${refused}`],
    ],
  };
}

/** Lists the changes of a run that `isReal` lets through, in order. */
export function findingsIn(
  comparison: Comparison,
  isReal: (change: Change, step: DiffStep, index: number) => boolean,
): Finding[] {
  const findings: Finding[] = [];
  for (const index of comparison.base.stretches.keys()) {
    let isAdjacent = false;
    for (const step of comparison.stepsAt(index) ?? []) {
      const changes = step.changes.filter((each) => isReal(each, step, index));
      for (const change of changes) {
        findings.push({
          ...ofChange(comparison, index, step, change),
          isAdjacent,
        });
      }
      const isBlank = step.wanted[0]?.gap ||
        [...step.wanted, ...step.printed].every(({ text }) =>
          /^ *$/.test(text)
        );
      if (!isBlank) isAdjacent = changes.length > 0;
    }
  }
  return findings;
}

function ofChange(
  comparison: Comparison,
  index: number,
  step: DiffStep,
  change: Change,
): Finding {
  const { base, run, roles } = comparison;
  const { kind, isPlain, taken } = change;
  const { wanted, printed, line } = step;
  const said = printed.map(({ key }) => key).join(" ");
  const shape = roles.vocabulary.shapeOf(said.slice(0, 1000));
  const name = wanted[0] && roles.nameOf(wanted[0], base);
  const id = kind === "wrong-value"
    ? said.match(NUMBER)?.join(" ") ?? said
    : kind === "wrong-message"
    ? taken ?? shape
    : kind === "detail"
    ? `${name} → ${shape}`
    : change.id;
  // All that is amiss in a file that was never touched has that one cause.
  const file = base.stretches[index].lines.filter(({ number }) =>
    number <= line
  )
    .map(({ text }) => headingIn(text)?.path).findLast(Boolean);
  const names = [
    file && !run.written?.includes(file) && `unwritten ${file}`,
    name,
    kind === "wrong-message" ? id : taken,
    kind === "wrong-value" && name.replace(/[^\p{L}\d]/gu, ""),
  ].flatMap((each) => each ? `line ${each}` : []);
  const joined = (texts: string[]): string =>
    texts.map((text) => clipped(text.trimEnd())).filter(Boolean).join("⏎");
  return {
    kind,
    id,
    change: change.id,
    stretch: index,
    line,
    wanted,
    shape,
    isPlain: isPlain && !isLogic(change),
    run,
    links: (isLogic(change) || kind === "missing-line") && names.length > 0
      ? names
      : [
        id,
        ...wanted.length === 0 && !isPlain
          ? slotOf(comparison, index, step)
          : [],
      ],
    sides: {
      expected: joined(wanted.map(asWritten)),
      printed: joined(printed.map(({ text }) => text)),
    },
    failure: () => explained(comparison, index, step, change),
    unrepaired: () =>
      repairedBut(
        comparison,
        (other, at) => other === change || at.line >= line && isLogic(other),
      ),
  };
}

/** Whatever is said in one place where nothing should be, in one run or another, is one fault. */
function slotOf(
  comparison: Comparison,
  index: number,
  step: DiffStep,
): string[] {
  const steps = comparison.stepsAt(index)!;
  const before = steps.slice(0, steps.indexOf(step)).flatMap(({ wanted }) =>
    wanted
  )
    .findLast(({ gap, text }) => gap || text.trim() !== "");
  return !before || before.gap || step.changes.some(isLogic)
    ? []
    : [`after ${comparison.roles.nameOf(before, comparison.base)}`];
}

/** Gives the transcript with every change made, but for those that are `left`. */
function repairedBut(
  comparison: Comparison,
  left: (change: Change, step: DiffStep) => boolean,
): Transcript {
  const { base } = comparison;
  const steps = base.stretches.map((_, index) =>
    comparison.stepsAt(index)?.map((step) =>
      upTo(step, (each) => left(each, step))
    )
  );
  return withSteps(base, steps);
}

/** Explains one change, as if the rest of the run were as it should be. */
function explained(
  comparison: Comparison,
  index: number,
  step: DiffStep,
  change: Change,
): Failure {
  const { run, roles: { vocabulary: { tolerate } } } = comparison;
  const repaired = repairedBut(comparison, (other) => other === change);
  const lines = comparison.stepsAt(index)!.flatMap((each, n, all) => {
    const { wanted, printed, changes, isOff, line } = each;
    if (each === step) {
      // Only a spelling is taken as read, so that the suite's line can be recognised.
      const before = changes[changes.indexOf(change) - 1];
      return before?.isPlain ? before.lines : wanted;
    }
    // A gap would take all the rest, in search of a line that is not there.
    if (wanted[0]?.gap && all[n + 1] === step && step.printed.length === 0) {
      return printed.map(({ key }) => literal(key, line));
    }
    // A line that may be anything could be taken for this one.
    return isOff || wanted.length === 0 && printed.length > 0
      ? [
        ...printed.map(({ key }) => literal(key, line)),
        ...changes.at(-1)?.lines.slice(printed.length) ?? [],
      ]
      : changes.at(-1)?.lines ?? wanted;
  });
  const stretch = { ...repaired.stretches[index], lines };
  const transcript = {
    ...repaired,
    stretches: repaired.stretches.with(index, stretch),
  };
  const match = matchStretch(stretch, run.output[index], tolerate);
  const isEnded = !("cause" in run.ending);
  const failure = explain(
    transcript,
    isEnded ? run : { ...run, ending: { kind: "finished" }, errors: "" },
    { stretch: index, line: step.line, match },
    tolerate,
  );

  const [ours, theirs] = [
    match.wanted[match.wantedAt],
    match.printed[match.printedAt],
  ];
  if (step.wanted.length === 0 && failure.versus) {
    // What comes next has been repaired, and the suite's own line is the one to show.
    const steps = comparison.stepsAt(index)!;
    const next = steps[steps.indexOf(step) + 1];
    const due = steps.slice(steps.indexOf(step)).flatMap(({ wanted }) =>
      wanted
    )[0];
    const expected = !next?.changes.length
      ? failure.versus.expected
      : due && clipped(asWritten(due).trimEnd()) || "(no such line)";
    return { ...failure, versus: { ...failure.versus, expected }, rest: [] };
  }
  if (
    !ours || !theirs || !step.wanted.length || !step.printed.length ||
    headingIn(ours.line.text)
  ) {
    return { ...failure, rest: [] };
  }
  const asLine = {
    kind: "different-output",
    ...explainLine(ours, theirs, tolerate),
  } as const;
  // Wording is told apart from a wrong value in the same line.
  const key = change !== step.changes.at(-1) && change.lines[0]?.text;
  const { cause } = key
    ? explainLine(ours, { ...theirs, key, text: key }, tolerate)
    : asLine;
  return { ...failure, ...asLine, cause, rest: [] };
}
