/**
 * One run beside one transcript: what differs in each stretch, and whether the
 * two are still reading at the same moments.
 *
 * @module
 */

import { splitLines } from "../harness/match.ts";
import { type Run, statusOf } from "../harness/run.ts";
import type { Line, Stretch, Transcript } from "../harness/transcript.ts";
import type { Change } from "./changes.ts";
import { isOpen } from "./lines.ts";
import { promptOf, type Roles } from "./roles.ts";
import { type Step, stepsOf } from "./steps.ts";

/** A program may show its dice this many inputs after it first acts on them. */
const DICE_AHEAD = 2;

/** Most of a transcript is printed alike in one run after another. */
const LATEST = new WeakMap<Stretch, { output: string; steps?: Step[] }>();

function isWorded(line: Line): boolean {
  return !line.gap && !isOpen(line) && line.text.trim() !== "";
}

export class Comparison {
  /** `isKnown` says whether the program is already known to make a change. */
  constructor(
    readonly base: Transcript,
    readonly run: Run,
    readonly roles: Roles,
    readonly isKnown: (change: Change) => boolean,
  ) {}

  /** Gives nothing for a stretch that was never reached, or is too long to weigh. */
  stepsAt(index: number): Step[] | undefined {
    const [stretch, output] = [
      this.base.stretches[index],
      this.run.output[index],
    ];
    if (!stretch || output === undefined) return undefined;
    if (LATEST.get(stretch)?.output !== output) {
      const steps = stepsOf(this.base, index, output, this.roles);
      LATEST.set(stretch, { output, steps });
    }
    return LATEST.get(stretch)!.steps;
  }

  /** Says whether a step has the same line on both sides, whatever its values. */
  isAnchor({ wanted, printed, changes: [change] }: Step): boolean {
    if (printed.length === 0 || !wanted.some(isWorded)) return false;
    return !change || Boolean(change.isPlain) ||
      change.kind !== "wrong-message" && this.isKnown(change);
  }

  /** Gives a stretch's steps as far as the last line that both sides have. */
  anchoredAt(index: number): Step[] {
    const steps = this.stepsAt(index) ?? [];
    return steps.slice(0, steps.findLastIndex((s) => this.isAnchor(s)) + 1);
  }

  readsAt(index: number): boolean {
    const { output, ending } = this.run;
    return index + 1 < output.length || ending.kind === "reading";
  }

  /** Gives the shape of the last thing that a stretch printed. */
  lastSaid(index: number): string {
    const lines = splitLines(this.run.output[index].slice(-1000));
    return this.roles.vocabulary.shapeOf(lines.findLast((l) => l.trim()) ?? "");
  }

  /** Says whether a stretch ends with the read, or the end, that the transcript has there. */
  isInStep(index: number): boolean {
    const steps = this.stepsAt(index);
    if (!steps || !this.#endsAlike(index)) return false;
    const stretch = this.base.stretches[index];
    const rest = steps.slice(this.anchoredAt(index).length);
    const prompt = promptOf(stretch);
    const isPlain = rest.every(({ changes }) =>
      changes.every((each) => each.isPlain || this.isKnown(each))
    );
    const isPrompted = prompt &&
      !rest.some(({ wanted }) => wanted.includes(prompt));
    return !this.readsAt(index) || isPlain || isPrompted ||
      this.linesUp(index + 1) || this.#readsAsOften;
  }

  /** Says whether the next stretch with any words has mostly the expected ones. */
  linesUp(index: number): boolean {
    const steps = this.stepsAt(index);
    if (!steps || !this.#endsAlike(index)) return false;
    const stretch = this.base.stretches[index];
    const worded = steps.filter(({ wanted }) => wanted.some(isWorded));
    if (worded.length === 0) return !stretch.input || this.linesUp(index + 1);
    const anchors = worded.filter((step) => this.isAnchor(step));
    const prompt = promptOf(stretch);
    const said = this.lastSaid(index);
    const isOtherPrompt = prompt && this.roles.isPrompt(said) &&
      !anchors.some(({ wanted }) => wanted.includes(prompt));
    return anchors.length * 2 >= worded.length && !isOtherPrompt;
  }

  /** Says whether other dice could not have spared a stretch its differences. */
  isSteady(index: number): boolean {
    const { chance, marks, stretches } = this.base;
    const upTo = index + DICE_AHEAD;
    if (chance === "any") return false;
    if (marks.some(({ hidden, stretch }) => hidden && stretch <= upTo)) {
      return false;
    }
    const isLost = ({ isOff, wanted, changes }: Step): boolean =>
      isOff || wanted.some(({ marks }) => marks.length > 0) &&
        changes.some(({ lines }) => lines.every((l) => l.marks.length === 0));
    return !stretches.slice(0, upTo + 1).some((_, n) =>
      this.stepsAt(n)?.some(isLost)
    );
  }

  get #readsAsOften(): boolean {
    const { stretches, openEnded } = this.base;
    return !openEnded && this.#endsAlike(stretches.length - 1) &&
      this.run.output.length === stretches.length;
  }

  #endsAlike(index: number): boolean {
    const { output, ending } = this.run;
    if (this.base.stretches[index].input) return index + 1 < output.length;
    return statusOf(ending) !== undefined ||
      this.base.openEnded && ending.kind === "reading";
  }
}
