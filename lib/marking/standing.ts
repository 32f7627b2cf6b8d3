/**
 * Where one student stands: their marks, with every ruling applied.
 *
 * @module
 */

import { visible } from "../transcript/visible.ts";
import type { Failure } from "../judge/compare/failure.ts";
import { needsMarker } from "../judge/fault.ts";
import type { Identity } from "./download.ts";
import { costOf, sumOf } from "./ledger.ts";
import type { Status, StudentResults } from "./marker.ts";
import { counted, earnedIn, type Marks, type TestResult } from "./results.ts";
import type { StudentRuling } from "./rulings.ts";
import type { Scheme } from "./suite.ts";

export interface Standing extends Identity, Status {
  /** Stands for the files that were handed in. */
  readonly work?: string;
  /** Missing if their program could not be run. */
  readonly marks?: BriefMarks;
  /** Why the marker set the total, if they did. */
  readonly reason?: string;
  readonly total?: number;
  /** One for each of the scheme's, where it has been given. */
  readonly byHand: readonly (number | undefined)[];
  /** The total, and what has been given by hand. */
  readonly final?: number;
}

/** All that the class's reports need, so that memory does not grow with every diff. */
export interface BriefMarks extends Pick<Marks, "atBest" | "missing"> {
  /** For each task, and for each test. */
  readonly earned: readonly number[];
  readonly passed: readonly boolean[];
  /** What the slips cost together. */
  readonly slips: number;
  /** A line on each fault, and the worst of them in full. */
  readonly faults: readonly string[];
  readonly worst?: Failure;
}

export function standingOf(
  scheme: Scheme,
  { name, id, late, work, problem }: StudentResults,
  marks?: Marks,
  { mark, reason: why, byHand: given }: Partial<StudentRuling> = {},
): Standing {
  const total = mark ?? marks?.total;
  const reason = mark === undefined ? undefined : visible(why!);
  const byHand = scheme.byHand.map(({ name }) => given?.[name]);
  const status: Status = reason
    ? { status: "marked", remark: `Set by the marker: ${reason}` }
    : problem ?? statusOf(marks!);
  const final = total === undefined
    ? undefined
    : sumOf([total, ...byHand.map((each) => each ?? 0)]);
  const standing = { name, id, late, work, ...status, reason, total, byHand };
  // A slice of a string keeps the whole alive, so the strings are copied.
  return structuredClone({ ...standing, final, marks: marks && brief(marks) });
}

function brief(marks: Marks): BriefMarks {
  const { scheme, results, charges, slips, atBest, missing } = marks;
  return {
    atBest,
    missing,
    earned: scheme.tasks.map((task) => earnedIn(marks, task)),
    passed: results.map(({ failure }) => !failure),
    slips: costOf(...slips),
    faults: charges.map((charge) => {
      const { file, line, cause } = charge.fault.failure;
      return `Costs ${costOf(charge)}: ${file}:${line} ${cause}`;
    }),
    worst: charges[0]?.fault.failure,
  };
}

function statusOf(marks: Marks): Status {
  const { charges, slips } = marks;
  const doubt = doubtIn(marks) ?? questionIn(marks);
  if (doubt) return { status: "check by hand", remark: doubt };
  const [worst, ...others] = charges.filter((each) => !slips.includes(each));
  const remark = [
    worst?.fault.failure.cause,
    others.length > 0 && `${counted(others.length, "more fault")}.`,
    slips.length > 0 && `${counted(slips.length, "slip")} of wording.`,
  ];
  return { status: "marked", remark: remark.filter(Boolean).join(" ") };
}

function questionIn({ questions, total, atBest }: Marks): string | undefined {
  const [first, ...others] = questions;
  if (!first) return undefined;
  const [{ expected, printed }] = first.fault.lines;
  const what = expected
    ? `"${printed}" for "${expected}"`
    : `the extra line "${printed}"`;
  const more = others.length > 0 ? `, and ${others.length} more` : "";
  return `A question is open: ${what}${more}. The mark is ${total} for now, and ${atBest} if it is accepted.`;
}

/** Says why a mark may not be the one that a person would give, if there is a reason. */
export function doubtIn(
  { scheme, charges, results }: Marks,
): string | undefined {
  const doubt = charges.find(({ fault }) => fault.kind === "doubt")?.fault
    .failure;
  if (doubt) return needsMarker(doubt) ? doubt.cause : doubt.notes.at(-1);

  const hiding = charges.filter(({ isUnseen }) => isUnseen);
  if (hiding.some(({ fault }) => fault.failure.kind === "wrong-range")) {
    return "A wrong range kept some results from being seen, so they may deserve their marks.";
  }

  // A line that was printed earns its marks, though it may never have been compared.
  const onTrust = ({ unjudged = 0, faults }: TestResult): number =>
    faults.reduce((share, { unseen = 0 }) => share - unseen, unjudged);
  const byTask = Map.groupBy(results, ({ test }) => test.task?.name);
  for (const [task = "the program", own] of scheme.strict ? [] : byTask) {
    if (own.reduce((sum, each) => sum + onTrust(each), 0) > own.length / 2) {
      return `A fault kept most of ${task} from being checked, so it may have others.`;
    }
  }
  return undefined;
}
