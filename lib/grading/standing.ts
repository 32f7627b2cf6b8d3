/**
 * Where one student stands: their outcomes with every ruling applied.
 *
 * @module
 */

import { visible } from "../harness/visible.ts";
import type { Identity } from "./download.ts";
import type { Marked, Status } from "./marking.ts";
import {
  counted,
  type Marks,
  marksOf,
  needsMarker,
  type Result,
  rounded,
} from "./results.ts";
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
  /** In a suite with no price for slips: what they would get if slips were free. */
  readonly lenient?: Pick<Marks, "total" | "atBest" | "slips" | "questions">;
}

export function standingOf(
  scheme: Scheme,
  marked: Marked,
  rulings: Rulings,
): Standing {
  const { name, id, late, outcomes, problem } = marked;
  const decision = rulings.decisionFor(marked);
  const marks = outcomes &&
    marksOf(scheme, outcomes, (id) => rulings.rulingOn(id));
  const total = decision?.mark ?? marks?.total;
  const reason = decision?.mark === undefined
    ? undefined
    : visible(decision.reason!);
  const byHand = scheme.byHand.map(({ name }) => decision?.byHand?.[name]);
  const lenient = outcomes?.some(({ lenient }) => lenient) &&
    marksOf(
      scheme,
      outcomes.map((outcome) => ({ ...outcome, ...outcome.lenient })),
    );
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
    lenient: lenient && lenient.atBest > marks!.total
      ? structuredClone({
        total: lenient.total,
        atBest: lenient.atBest,
        slips: lenient.slips.map(brief),
        questions: lenient.questions.map(brief),
      })
      : undefined,
  };
}

function statusOf(marks: Marks): Pick<Standing, "status" | "remark"> {
  const { results, questions, slips, total, atBest } = marks;
  const failures = results.map(({ failure }) => failure);
  const doubt = failures.find(needsMarker);
  if (doubt) return { status: "check by hand", remark: doubt.cause };
  if (questions.length > 0) {
    const [{ expected, printed }] = questions;
    const more = questions.length > 1
      ? `, and ${questions.length - 1} more`
      : "";
    const what = expected
      ? `"${printed}" for "${expected}"`
      : `the extra line "${printed}"`;
    return {
      status: "check by hand",
      remark:
        `A question is open: ${what}${more}. The mark is ${total} if that fails, and ${atBest} if it is accepted.`,
    };
  }
  const slipped = slips.length > 0
    ? `${counted(slips.length, "slip")} of wording.`
    : "";
  return { status: "marked", remark: failures.find(Boolean)?.cause ?? slipped };
}

function brief(slip: Marks["slips"][0]): Marks["slips"][0] {
  const { file, title, marks, hidden } = slip.test;
  return { ...slip, orElse: undefined, test: { file, title, marks, hidden } };
}

/**
 * Keeps only what the class's reports need, once a student's feedback is
 * written, so that memory does not grow with every diff of a large class.
 */
export function slimmed(standing: Standing): Standing {
  if (!standing.marks) return standing;
  const { results, slips, questions } = standing.marks;
  const first = results.find(({ failure }) => failure);
  const cut = {
    context: [],
    rest: [],
    errors: [],
    notes: [],
    versus: undefined,
    history: undefined,
    origin: undefined,
    likely: undefined,
  };
  // A slice of a string keeps the whole alive, so the strings are copied.
  const marks = {
    ...standing.marks,
    results: results.map((result): Result => ({
      test: result.test,
      seconds: result.seconds,
      slips: [],
      missing: result.missing,
      failure: result.failure &&
        structuredClone(
          result === first ? result.failure : { ...result.failure, ...cut },
        ),
    })),
    slips: structuredClone(slips.map(brief)),
    questions: structuredClone(
      questions.map((slip) => ({ ...brief(slip), orElse: slip.orElse })),
    ),
  };
  return { ...standing, marks };
}
