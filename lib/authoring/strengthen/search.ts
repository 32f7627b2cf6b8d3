/**
 * Finds which small bugs a suite misses in one program, and transcripts that
 * catch them. Every budget but the clock counts runs, so a seed gives one result.
 *
 * @module
 */

import type { Chance } from "../../core/chance.ts";
import type { SuiteTest } from "../../marking/suite.ts";
import type { Judged } from "../../judge/judge.ts";
import type { Program } from "../../transcript/run.ts";
import type { Tolerance } from "../../transcript/tolerances.ts";
import { DiceSolver } from "../../dice/dice_solver.ts";
import type { Bug } from "../bugs.ts";
import type { Literals } from "../bugs/literals.ts";
import { Explorer } from "./explore.ts";
import { Hunt } from "./hunt.ts";
import { Model } from "./model.ts";
import { type Lead, type Play, scriptOf } from "./play.ts";
import { type Addition, fails, TranscriptWriter } from "./saving.ts";
import { Variations } from "./variations.ts";

/** What is known of one bug. */
export interface Finding {
  readonly bug: Bug;
  status:
    | "untried"
    | "broken"
    | "caught"
    | "missed"
    | "exposed"
    | "unseen"
    | "untestable";
  /** The new transcripts that are known to catch it. */
  readonly catchers: Set<Addition>;
  /** A run in which it shows. */
  lead?: Lead;
}

export interface Setting {
  readonly model: Program;
  readonly passed: readonly Judged<SuiteTest>[];
  readonly literals: Literals;
  readonly tolerate: readonly Tolerance[];
  readonly chance: Chance;
  /** Builds the model with a bug in it. Does nothing if that does not compile. */
  withBug(bug: Bug, use: (bugged: Program) => Promise<void>): Promise<void>;
  /** Says whether so much of the time has gone, or the user has had enough. */
  isOver(share?: number): boolean;
  onProgress(doing: string, done: number, total: number): void;
}

/** How many runs explore the model: so many for each bug, and at least and at most. */
const EXPLORING = { each: 15, least: 1000, most: 8000 };

/** Where time is short, the trying of bugs stops at each of these shares of it, to search. */
const SHARES = [0.5, 0.8, 1];

/** How many tries each missed bug gets, in a first pass and then a second. */
const HUNTS = [100, 300];

/** How many runs that show a bug may turn out to be no use as tests. */
const MAX_DUDS = 3;

/** Fills in the findings, and gives the new transcripts and the model's own crashes. */
export async function search(
  findings: readonly Finding[],
  setting: Setting,
): Promise<{ additions: Addition[]; crashes: Play[] }> {
  const { passed, literals, tolerate, chance, isOver, onProgress } = setting;
  const model = await Model.of(setting.model, passed, literals, tolerate);
  const explorer = new Explorer(
    model,
    new Variations(chance, model.typing, model.suite),
  );
  const writer = new TranscriptWriter(setting.model, passed, model.text);
  const additions: Addition[] = [];
  const { each, least, most } = EXPLORING;
  const runs = Math.min(most, least + each * findings.length);
  let explored = 0;
  for (const share of SHARES) {
    const untried = findings.filter(({ status }) => status === "untried");
    await trySuite(untried, model, { ...setting, isOver: () => isOver(share) });
    const missed = untried.filter(({ status }) => status === "missed");
    if (missed.length === 0) continue;

    for (; explored < runs && !isOver(Math.min(1, share + 0.1)); explored++) {
      if (explorer.isSpent || model.isUnsafe) break;
      onProgress("Exploring the model", explored, runs);
      await explorer.step();
    }
    await huntFor(missed, findings, additions, explorer, writer, setting);
  }
  const exposed = findings.filter(({ status }) => status === "exposed");
  return {
    additions: await fewest(additions, exposed, explorer, setting),
    crashes: [...model.crashes.values()],
  };
}

/** Adds a transcript for each missed bug that can be made to show. */
async function huntFor(
  missed: readonly Finding[],
  findings: readonly Finding[],
  additions: Addition[],
  explorer: Explorer,
  writer: TranscriptWriter,
  setting: Setting,
): Promise<void> {
  const { tolerate, isOver, onProgress } = setting;
  for (const [pass, tries] of HUNTS.entries()) {
    const left = missed.filter(({ status }) => status !== "exposed");
    for (const [n, finding] of left.entries()) {
      if (isOver()) break;
      onProgress(
        pass ? "Searching harder" : "Searching for runs",
        n,
        left.length,
      );
      await setting.withBug(finding.bug, async (bugged) => {
        const hunt = new Hunt(explorer, bugged, isOver);
        const solver = new DiceSolver(bugged);
        await tryAdditions(finding, additions, hunt, solver);
        if (finding.lead) return;

        const known = explorer.plays().slice(pass && HUNTS[0]);
        let duds = 0;
        for await (
          const lead of hunt.finds(
            known,
            leadsFor(finding, findings),
            edgesOf(finding.bug),
            tries,
          )
        ) {
          for (const play of new Set([await hunt.shortest(lead), lead.play])) {
            const addition = await writer.written(play);
            if (
              !addition || !await fails(solver, addition.transcript, tolerate)
            ) continue;
            additions.push(addition);
            return void expose(finding, addition, lead);
          }
          if (++duds === MAX_DUDS) break;
        }
        if (hunt.hasShown) finding.status = "untestable";
        else if (finding.status === "missed" && pass > 0 && !isOver()) {
          finding.status = "unseen";
        }
      });
    }
  }
}

/** Each bug is judged apart from the others, so several can be at once. */
async function trySuite(
  findings: readonly Finding[],
  model: Model,
  { passed, tolerate, withBug, isOver, onProgress }: Setting,
): Promise<void> {
  const tests = passed.map(({ transcript }, n) => ({
    transcript,
    play: model.suite[n],
  }))
    .sort((a, b) => a.play.moves.length - b.play.moves.length);
  const judge = async (finding: Finding, bugged: Program): Promise<void> => {
    const solver = new DiceSolver(bugged);
    const alike: typeof tests = [];
    finding.status = "caught";
    // One plain run says where the solver, which makes many, is likely to find fault.
    for (const test of tests) {
      const { play, transcript } = test;
      const at = model.difference(play, await bugged(scriptOf(play)));
      if (at === undefined) alike.push(test);
      else if ((await solver.verdict(transcript, tolerate)).failure) {
        return void (finding.lead = { play, at });
      }
    }
    for (const { transcript } of alike) {
      if ((await solver.verdict(transcript, tolerate)).failure) return;
    }
    finding.status = "missed";
  };

  let done = 0;
  const queue = findings.values();
  const workers = Math.min(4, navigator.hardwareConcurrency);
  await Promise.all(Array.from({ length: workers }, async () => {
    for (const finding of queue) {
      if (isOver()) return;
      onProgress("Trying the suite on small bugs", done++, findings.length);
      finding.status = "broken";
      await withBug(finding.bug, (bugged) => judge(finding, bugged));
    }
  }));
}

function expose(finding: Finding, addition: Addition, lead: Lead): void {
  finding.status = "exposed";
  finding.catchers.add(addition);
  finding.lead ??= lead;
}

async function tryAdditions(
  finding: Finding,
  additions: readonly Addition[],
  hunt: Hunt,
  solver: DiceSolver,
): Promise<void> {
  const { tolerate } = hunt.explorer.model.text;
  for (const addition of additions) {
    const lead = !finding.catchers.has(addition) &&
      await hunt.showsIn(addition.play);
    if (lead && await fails(solver, addition.transcript, tolerate)) {
      return expose(finding, addition, lead);
    }
  }
}

/** A changed comparison shows only where a value meets its number, old or new. */
function edgesOf({ was, now }: Bug): number[] {
  return [...new Set(`${was} ${now}`.match(/(?<=[<>]=? ?|== ?)\d+/g))].map(
    Number,
  );
}

/** Lists the runs in which other bugs showed, those in the nearest code first. */
function leadsFor({ bug }: Finding, all: readonly Finding[]): Lead[] {
  const away = ({ bug: other }: Finding): number =>
    Math.abs(other.line - bug.line) * 1000 + Math.abs(other.start - bug.start);
  return all.filter((other) => other.lead && other.bug.path === bug.path)
    .sort((a, b) => away(a) - away(b)).map(({ lead }) => lead!);
}

/** Drops each new transcript whose bugs the others catch. */
async function fewest(
  additions: readonly Addition[],
  findings: readonly Finding[],
  explorer: Explorer,
  { withBug, isOver, onProgress }: Setting,
): Promise<Addition[]> {
  let kept = [...additions];
  for (const [n, addition] of additions.entries()) {
    if (isOver(1.2)) break;
    onProgress("Dropping what others cover", n, additions.length);
    const others = kept.filter((each) => each !== addition);
    const isCovered = ({ catchers }: Finding): boolean =>
      others.some((each) => catchers.has(each));
    const own = findings.filter(({ catchers }) => catchers.has(addition));
    for (const finding of own) {
      if (isCovered(finding)) continue;
      await withBug(
        finding.bug,
        (bugged) =>
          tryAdditions(
            finding,
            others,
            new Hunt(explorer, bugged, isOver),
            new DiceSolver(bugged),
          ),
      );
      if (!isCovered(finding)) break;
    }
    if (!own.every(isCovered)) continue;
    kept = others;
    for (const { catchers } of own) catchers.delete(addition);
  }
  return kept;
}
