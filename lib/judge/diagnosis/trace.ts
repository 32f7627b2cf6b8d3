/**
 * Adds to a failure what a traced run shows: the program's own line, and the
 * causes that need no change to the program to be seen.
 *
 * @module
 */

import { compare } from "../compare/compare.ts";
import { errorLines } from "../compare/explain.ts";
import type { Failure, LikelyCause, Origin } from "../compare/failure.ts";
import { wronglyAccepted } from "../compare/refusals.ts";
import type { Program, Run } from "../../transcript/run.ts";
import { looksAt, originOf, retraced, withAsides } from "../compare/source.ts";
import type { Tolerance } from "../../transcript/tolerances.ts";
import { A_DRAW, type Transcript } from "../../transcript/transcript.ts";
import { shapeOf } from "../../transcript/tokens.ts";
import { quoted, visible } from "../../transcript/visible.ts";
import { isLogic, needsMarker } from "../fault.ts";
import type { Finding } from "../group/findings.ts";
import type { Source } from "../../programs/files.ts";
import { codeAt, loopAround } from "./places.ts";
import { endedTooSoon } from "./too_soon.ts";

/** How to keep a prompt's line open, by what printed it. */
const OPEN_LINE: [RegExp, string][] = [
  [/\bprintln\b/, "Use print here, not println."],
  [/\bendl\b/, "Leave out the endl."],
  [/\\n|%n/, "Leave out the \\n."],
  [/\bputs\b/, "Use printf here, not puts."],
  [/\bconsole\.log\b/, "Use process.stdout.write here, not console.log."],
  [/\bprint\s*\(/, "Give the prompt to input(), not to print()."],
];

export class Tracing {
  /** A stuck run is slow to trace, so one serves for all that stick after the same words. */
  readonly #stuck = new Map<string, Run | undefined>();

  constructor(
    readonly program: Program,
    readonly sources: readonly Source[],
    readonly tolerate: readonly Tolerance[],
    /** The suite's lines that belong to no one task. */
    readonly shared: ReadonlySet<string>,
  ) {}

  async explained(finding: Finding): Promise<Failure> {
    const [run, transcript] = [finding.run, finding.unrepaired()];
    let failure = finding.failure();
    const idle = idleDraw(failure, transcript, run);
    if (idle) {
      const cause = `${failure.cause} The draw at ${
        visible(idle)
      } was made, and changed nothing.`;
      failure = { ...failure, cause };
    }
    const { program, tolerate } = this;
    const accepted = failure.kind !== "limit" && isLogic(finding) &&
      await wronglyAccepted(program, transcript, run, failure, tolerate);
    if (accepted) {
      failure = { ...failure, likely: { advice: accepted.advice, places: [] } };
    }
    const traced = await this.#retraced(failure, run);
    if (!traced) return this.#atSite(failure);
    if (!("cause" in run.ending)) {
      // What was said after later input would seem to be about this failure.
      const said = traced.steps!.map(({ text }) => text).join("");
      failure = {
        ...failure,
        errors: failure.errors.length > 0 ? errorLines(said) : [],
      };
    }

    const origin = await this.#originOf(failure, traced);
    if (origin && failure.clue === "prompt-ends-line") {
      const [, advice] = OPEN_LINE.find(([call]) =>
        call.test(origin.code ?? "")
      ) ?? [];
      const likely = this.#likely(origin.calls[0], advice);
      return { ...failure, origin, likely };
    }
    const likely = this.#misplacedMessage(failure, transcript, traced);
    if (likely) return { ...failure, likely };
    if (!accepted) return { ...failure, origin };
    const spot = { stretch: accepted.stretch, offset: 0 };
    const read: Failure = { ...failure, kind: "early-input", spot };
    return { ...failure, origin: await this.#originOf(read, traced) };
  }

  async #originOf(failure: Failure, traced: Run): Promise<Origin | undefined> {
    const origin = endedTooSoon(failure, traced, this.shared) ??
      originOf(failure, traced);
    if (!origin) return undefined;
    const loop = origin.act === "loop"
      ? await loopAround(looksAt(traced), this.sources)
      : undefined;
    const calls = loop?.map(visible) ?? origin.calls;
    return { ...origin, calls, code: codeAt(calls[0], this.sources) };
  }

  async #retraced(
    { kind, spot, clue, context }: Failure,
    run: Run,
  ): Promise<Run | undefined> {
    // These name their own line, or have none.
    const untraced = ["crash", "wrong-range", "unsupported", "not-lined-up"];
    if (!spot || untraced.includes(kind)) return undefined;
    if (kind !== "limit") return await retraced(this.program, run, spot);
    if (clue !== "endless-loop") return undefined;
    const words = shapeOf(context.at(-1)?.text ?? "");
    if (!this.#stuck.has(words)) {
      // A traced run is stopped long before it has printed as much.
      const start = { ...spot, offset: 0 };
      this.#stuck.set(words, await retraced(this.program, run, start));
    }
    return this.#stuck.get(words);
  }

  /** Tries whether what went to standard error is what the transcript was missing. */
  #misplacedMessage(
    { spot, line }: Failure,
    transcript: Transcript,
    traced: Run,
  ): LikelyCause | undefined {
    const asides = traced.steps!.filter(({ kind, stretch }) =>
      kind === "aside" && stretch === spot!.stretch
    );
    const said = asides.find(({ text, calls }) => text.trim() && calls[0]);
    if (!said || traced.ending.kind === "crash") return undefined;
    const then = compare(
      transcript,
      withAsides(traced, spot!.stretch, asides),
      this.tolerate,
    );
    const isMended = !then || then.stretch > spot!.stretch || then.match.ok ||
      then.line > line + 1;
    return isMended
      ? this.#likely(
        said.calls[0],
        `${
          quoted(said.text.trim())
        } went to standard error, which is not compared. If it is for the player, print it as ordinary output.`,
      )
      : undefined;
  }

  #likely(place: string, advice?: string): LikelyCause | undefined {
    const code = codeAt(place, this.sources);
    return advice ? { advice, places: [visible(place)], code } : undefined;
  }

  /** A draw that is wrong is known by its place without a trace. */
  #atSite(failure: Failure): Failure {
    const { kind, site } = failure;
    if (!site || kind === "crash" || needsMarker(failure)) return failure;
    const code = codeAt(site, this.sources);
    return {
      ...failure,
      origin: { act: "draw", calls: [visible(site)], code },
    };
  }
}

/** Gives the place of a draw that was made for a run's first value, and changes nothing. */
function idleDraw(
  { kind, site, spot, line, column }: Failure,
  { stretches }: Transcript,
  { draws }: Run,
): string | undefined {
  if (kind !== "draws-left-over" || site || !spot) return undefined;
  const first = stretches.flatMap(({ lines }) => lines)
    .find(({ marks }) => marks.length > 0);
  const isFirst = first?.number === line &&
    column <= first.template.indexOf(A_DRAW) + 1;
  return draws.find(({ stretch, offset }) =>
    isFirst && stretch === spot.stretch && offset <= spot.offset
  )?.site || undefined;
}
