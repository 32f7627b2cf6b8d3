/**
 * Where one student stands: their outcomes with every ruling applied.
 *
 * @module
 */

import { visible } from "../transcript/visible.ts";
import { type Fault, needsMarker } from "../judge/fault.ts";
import type { Identity } from "./download.ts";
import { type Charge, rounded } from "./ledger.ts";
import type { Marked, Status } from "./marking.ts";
import { counted, type Marks, marksOf, type Result } from "./results.ts";
import type { Rulings } from "./rulings.ts";
import type { Scheme } from "./suite.ts";

export interface Standing extends Identity {
  readonly status: Status;
  /** Why it is not a plain pass, in a sentence. */
  readonly remark: string;
  readonly marks?: Marks;
  /** Why the marker set the total, if they did. */
  readonly reason?: string;
  readonly total?: number;
  /** One for each of the scheme's, where it has been given. */
  readonly byHand: readonly (number | undefined)[];
  /** The total, and what has been given by hand. */
  readonly final?: number;
}

export function standingOf(
  scheme: Scheme,
  marked: Marked,
  rulings: Rulings,
): Standing {
  const { name, id, late, outcomes, problem } = marked;
  const decision = rulings.decisionFor(marked);
  const { prices } = rulings;
  const marks = outcomes &&
    marksOf(scheme, outcomes, ({ id }) => prices.get(id));
  const total = decision?.mark ?? marks?.total;
  const reason = decision?.mark === undefined
    ? undefined
    : visible(decision.reason!);
  const byHand = scheme.byHand.map(({ name }) => decision?.byHand?.[name]);
  return {
    name,
    id,
    late,
    ...reason
      ? { status: "marked", remark: `Set by the marker: ${reason}` }
      : problem ?? statusOf(marks!),
    marks,
    reason,
    total,
    byHand,
    final: total === undefined ? undefined : rounded(
      byHand.reduce((sum: number, given) => sum + (given ?? 0), total),
    ),
  };
}

function statusOf(marks: Marks): Pick<Standing, "status" | "remark"> {
  const { charges, questions, slips, total, atBest } = marks;
  const doubt = doubtIn(marks);
  if (doubt) return { status: "check by hand", remark: doubt };
  if (questions.length > 0) {
    const [{ expected, printed }] = questions[0].fault.lines;
    const more = questions.length > 1
      ? `, and ${questions.length - 1} more`
      : "";
    const what = expected
      ? `"${printed}" for "${expected}"`
      : `the extra line "${printed}"`;
    return {
      status: "check by hand",
      remark:
        `A question is open: ${what}${more}. The mark is ${total} for now, and ${atBest} if it is accepted.`,
    };
  }
  const [worst, ...others] = charges.filter((each) => !slips.includes(each));
  const remark = [
    worst?.fault.failure.cause,
    others.length > 0 && `${counted(others.length, "more fault")}.`,
    slips.length > 0 && `${counted(slips.length, "slip")} of wording.`,
  ];
  return { status: "marked", remark: remark.filter(Boolean).join(" ") };
}

/** Says why a mark may not be the one that a person would give, if there is a reason. */
export function doubtIn(
  { scheme, charges, results }: Marks,
): string | undefined {
  const doubt = charges.find(({ fault }) => fault.kind === "doubt")?.fault
    .failure;
  if (doubt) return needsMarker(doubt) ? doubt.cause : doubt.notes.at(-1);

  if (
    charges.some(({ fault, isUnseen }) =>
      isUnseen && fault.failure.kind === "wrong-range"
    )
  ) {
    return "A wrong range kept some results from being seen, so they may deserve their marks.";
  }

  // A line that was printed earns its marks, though it may never have been compared.
  const onTrust = ({ unjudged = 0, faults }: Result): number =>
    faults.reduce((share, { unseen = 0 }) => share - unseen, unjudged);
  const task = [...Map.groupBy(results, ({ test }) => test.task?.name)].find((
    [, own],
  ) => own.reduce((sum, each) => sum + onTrust(each), 0) > own.length / 2);
  return task && !scheme.strict
    ? `A fault kept most of ${
      task[0] ?? "the program"
    } from being judged, so it may have others.`
    : undefined;
}

/**
 * Keeps only what the class's reports need, once a student's feedback is
 * written, so that memory does not grow with every diff of a large class.
 */
export function slimmed(standing: Standing): Standing {
  if (!standing.marks) return standing;
  const { results, charges, slips, questions } = standing.marks;
  // A slice of a string keeps the whole alive, so the strings are copied.
  const brief = ({ kind, id, failure }: Fault): Fault => {
    const { file, line, column, cause } = failure;
    const parts = { context: [], rest: [], errors: [], notes: [] };
    const cut = { kind: failure.kind, file, line, column, cause, ...parts };
    return structuredClone({ kind, id, failure: cut, lines: [] });
  };
  const slim = new Map(charges.map((charge, n): [Charge, Charge] => [
    charge,
    {
      ...charge,
      fault: n === 0 ? structuredClone(charge.fault) : brief(charge.fault),
    },
  ]));
  const anyFailure = [...slim.values()][0]?.fault.failure;
  const marks = {
    ...standing.marks,
    results: results.map(({ test, seconds, missing, failure }): Result => (
      { test, seconds, missing, faults: [], failure: failure && anyFailure }
    )),
    charges: [...slim.values()],
    accepted: [],
    slips: slips.map((each) => slim.get(each)!),
    questions: questions.map((each) => slim.get(each)!),
  };
  return { ...standing, marks };
}
