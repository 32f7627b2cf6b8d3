/**
 * Turns the findings of all a program's runs into its faults, each told once.
 *
 * @module
 */

import type { Transcript } from "../../transcript/transcript.ts";
import { clipped } from "../../transcript/visible.ts";
import { Causes } from "./causes.ts";
import type { Failure } from "../compare/failure.ts";
import { historyOf } from "../compare/history.ts";
import { advised } from "../compare/verdict.ts";
import { Evidence, linesOf } from "./evidence.ts";
import {
  byGravity,
  type Fault,
  gravityOf,
  isLogic,
  type Judgement,
  type Sides,
} from "../fault.ts";
import type { Finding } from "./findings.ts";
import type { Reading } from "../repair/reading.ts";
import type { Roles } from "../classify/roles.ts";
import { unseenIn } from "./unseen.ts";

export interface Tested {
  readonly transcript: Transcript;
  readonly hidden: boolean;
  readonly task?: { readonly name: string };
}

/** Gives their failures, with what the program's source adds. Hidden ones come last. */
export type LookInto = (findings: readonly Finding[]) => Promise<Failure[]>;

/** How many findings are looked into, how many places name a fault, and how many lines show it. */
const [MAX_LOOKS, MAX_PLACES, MAX_LINES] = [30, 3, 6];

type Read = Reading & { readonly test: Tested };

/** Gives a judgement for each reading. */
export async function judgementsOf(
  read: readonly Read[],
  roles: Roles,
  lookInto: LookInto | undefined,
): Promise<Judgement[]> {
  const evidence = new Evidence(read, roles);
  const readings = read.map((each) => ({
    ...each,
    findings: evidence.weighed(each),
  }));
  const causes = new Causes(readings, evidence);
  const roots = readings.flatMap(({ findings, test }) =>
    findings.filter((each) => causes.isRoot(each)).map((finding) => ({
      finding,
      test,
    }))
  );

  const alike = Map.groupBy(
    roots.map(({ finding }) => finding),
    ({ links }) => links[0],
  );
  const all = [...alike.values()].map(([first]) => first);
  const worst = all.toSorted(byGravity).slice(0, MAX_LOOKS);
  const firsts = all.filter((finding) => worst.includes(finding));
  const looked = await lookInto?.(firsts) ?? [];
  const traced = new Map(looked.map((failure, n) => [firsts[n], failure]));
  for (const [finding, failure] of traced) {
    causes.join([finding.links[0], ...sourceLinks(finding, failure)]);
  }
  const failureOf = (finding: Finding): Failure => {
    const twin = causes.isRoot(finding) && alike.get(finding.links[0])![0];
    const { origin, likely } = twin && traced.get(twin) || {};
    return traced.get(finding) ??
      {
        ...finding.failure(),
        origin,
        likely: likely?.places[0] ? likely : undefined,
      };
  };

  const names = new Map(
    [...Map.groupBy(roots, ({ finding }) => causes.faultOf(finding))]
      .map(([fault, own]) => [fault, named(own)]),
  );
  const unseen = unseenByTask(readings, evidence);
  return readings.map((reading) => {
    const { original, test, findings, run, stop } = reading;
    const faults = [...Map.groupBy(findings, (each) => causes.faultOf(each))]
      .map(([fault, own]): Fault => {
        const first = own.find((each) => causes.isRoot(each)) ?? own[0];
        let failure = failureOf(first);
        if (
          stop === undefined && !findings.some(({ kind }) => kind === "dice")
        ) {
          failure = advised(failure, original, run, roles.vocabulary.tolerate);
        }
        const marks = run.draws.length > 0 ? original.marks : [];
        const history = historyOf(
          { ...original, marks },
          failure.line,
          !test.hidden,
        );
        const lost = own.reduce(
          (sum, each) => sum + (unseen.get(each) ?? 0),
          0,
        );
        return {
          ...names.get(fault)!,
          failure: { ...failure, history },
          lines: spoiltBy([first, ...own]),
          unseen: lost || undefined,
        };
      });
    const unjudged = 1 - (stop ?? Infinity) / original.lastLine;
    return unjudged > 0 ? { faults, judgedTo: stop, unjudged } : { faults };
  });
}

/** Lists the first few different lines of some findings. */
function spoiltBy(findings: readonly Finding[]): Sides[] {
  const all = findings.flatMap(({ sides }) => sides ?? []);
  const unlike = new Map(all.map((each) => [JSON.stringify(each), each]));
  return [...unlike.values()].slice(0, MAX_LINES);
}

/** What one line of source prints wrongly, or one mended line puts right, is one fault. */
function sourceLinks(
  finding: Finding,
  { kind, origin, likely }: Failure,
): string[] {
  if (gravityOf(finding) === "slip") return [];
  const isItsOwn = origin && kind !== "missing-output" &&
    (origin.act !== "read" || !finding.sides?.printed);
  return [
    ...isItsOwn ? [`${gravityOf(finding)} ${origin.act} ${origin.calls}`] : [],
    ...likely?.places[0]
      ? [`mended ${likely.advice} ${likely.places.toSorted()}`]
      : [],
  ];
}

/**
 * Gives a fault its kind and id. Two students have made the same mistake of logic
 * only if their programs do the same wrong things in the same places.
 */
function named(
  roots: readonly { finding: Finding; test: Tested }[],
): Pick<Fault, "kind" | "id"> {
  const [{ finding: { kind, id, links } }] = roots.toSorted((a, b) =>
    byGravity(a.finding, b.finding)
  );
  if (!isLogic({ kind })) return { kind, id: clipped(id, 400) };
  if (kind === "doubt" || kind === "dice" && links.includes(id)) {
    return { kind, id: clipped(`${kind}: ${id}`, 400) };
  }
  // A student's copy of the suite has no hidden transcripts, and must give the same id.
  const shown = roots.filter(({ test }) =>
    test.hidden === roots[0].test.hidden
  );
  const places = shown.map(
    ({ finding: { line, id }, test: { transcript, task } }) => {
      const file = transcript.file.replace(/^.*[\\/]|\.transcript$/g, "");
      return `${task ? `${task.name}/` : ""}${file}:${line} ${clipped(id, 60)}`;
    },
  );
  const more = places.length > MAX_PLACES
    ? ` and ${places.length - MAX_PLACES} more`
    : "";
  return {
    kind,
    id: `${kind}: ${places.slice(0, MAX_PLACES).join("; ")}${more}`,
  };
}

/** Gives what each finding kept from being seen, where one transcript's marks are 1. */
function unseenByTask(
  readings: readonly Read[],
  evidence: Evidence,
): Map<Finding, number> {
  const tasks = [...Map.groupBy(readings, ({ test }) => test.task).values()];
  // What every task has, such as a menu, is the work of the first.
  const common = tasks.map((own) =>
    new Set(
      own.flatMap(({ original }) => linesOf(original)).map((line) =>
        evidence.nameOf(line)
      ),
    )
  ).reduce((a, b) => a.intersection(b));
  return new Map(
    tasks.flatMap((own, n) =>
      [...unseenIn(own, evidence, (name) => n === 0 || !common.has(name))]
        .map(([finding, share]) => [finding, share * own.length] as const)
    ),
  );
}
