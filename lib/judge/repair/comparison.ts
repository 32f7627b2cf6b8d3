/**
 * One run beside one transcript: what differs in each stretch, and whether the
 * two are still reading at the same moments.
 *
 * @module
 */

import { splitLines } from "../../transcript/match.ts";
import { brokeDown, type Run, statusOf } from "../../transcript/run.ts";
import type { Line, Stretch, Transcript } from "../../transcript/transcript.ts";
import { floodsAfter } from "../../dice/trace.ts";
import type { Change } from "../classify/changes.ts";
import { isLogic } from "../fault.ts";
import { isOpen } from "../classify/lines.ts";
import { promptOf, type Roles } from "../classify/roles.ts";
import { type DiffStep, stepsOf } from "../classify/steps.ts";

/** A program may show its dice this many inputs after it first acts on them. */
const DICE_AHEAD = 2;

/** Most of a transcript is printed alike in one run after another. */
const LATEST = new WeakMap<Stretch, { output: string; steps?: DiffStep[] }>();

function isWorded(line: Line): boolean {
  return !line.gap && !isOpen(line) && line.text.trim() !== "";
}

export class Comparison {
  readonly #steps = new Map<number, DiffStep[] | undefined>();

  /** `isKnown` says whether the program is already known to make a change. */
  constructor(
    readonly base: Transcript,
    readonly run: Run,
    readonly roles: Roles,
    readonly isKnown: (change: Change) => boolean,
  ) {}

  /** Gives nothing for a stretch that was never reached, or is too long to weigh. */
  stepsAt(index: number): DiffStep[] | undefined {
    const [stretch, output] = [this.base.stretches[index], this.#saidIn(index)];
    if (!stretch || output === undefined) return undefined;
    if (this.#steps.has(index)) return this.#steps.get(index);
    if (LATEST.get(stretch)?.output !== output) {
      const steps = stepsOf(this.base, index, output, this.roles);
      LATEST.set(stretch, { output, steps });
    }
    this.#steps.set(index, LATEST.get(stretch)!.steps);
    return this.#steps.get(index);
  }

  /** Says whether a step has the same line on both sides, whatever its values. */
  isAnchor({ wanted, printed, changes: [change] }: DiffStep): boolean {
    if (printed.length === 0 || !wanted.some(isWorded)) return false;
    // One rule is much like another, and shows nothing of where a run has got to.
    if (change && this.roles.vocabulary.isRule(wanted[0].text)) return false;
    return !change || Boolean(change.isPlain) ||
      change.kind !== "wrong-message" && this.isKnown(change);
  }

  /** Gives a stretch's steps as far as the last line that both sides have. */
  anchoredAt(index: number): DiffStep[] {
    const steps = this.stepsAt(index) ?? [];
    const last = steps.findLastIndex((step) => this.isAnchor(step));
    return this.#isRefused(index) ? [] : steps.slice(0, last + 1);
  }

  /** Gives the steps of a stretch that do not merely show the run going another way. */
  trustedAt(index: number): DiffStep[] {
    return this.isInStep(index) ? this.stepsAt(index)! : this.anchoredAt(index);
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

  /** Says whether a stretch ends with a line that the suite has for another moment. */
  asksAnother(index: number): boolean {
    const last = this.stepsAt(index)?.findLast(({ printed }) =>
      printed.some(({ key }) => key)
    );
    const isInGap = this.base.stretches[index].lines.at(-1)?.gap;
    return Boolean(last) && !isInGap && !this.isAnchor(last!) &&
      this.roles.has(this.lastSaid(index));
  }

  /** Says whether a stretch ends with the read, or the end, that the transcript has there. */
  isInStep(index: number): boolean {
    const steps = this.stepsAt(index);
    if (!steps || !this.#endsAlike(index) || this.#isRefused(index)) {
      return false;
    }
    const stretch = this.base.stretches[index];
    const rest = steps.slice(this.anchoredAt(index).length);
    const prompt = promptOf(stretch);
    const isPlain = rest.every(({ changes }) =>
      changes.every((each) => each.isPlain || this.isKnown(each))
    );
    const isPrompted = prompt &&
      !rest.some(({ wanted }) => wanted.includes(prompt));
    return !this.readsAt(index) || isPlain || isPrompted ||
      this.linesUp(index + 1) ||
      this.#readsAsOften && !this.asksAnother(index) &&
        !rest.some(({ changes }) => changes.some(isLogic));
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
    return anchors.length * 2 >= worded.length &&
      !(prompt && this.asksAnother(index));
  }

  /** Says whether other dice could not have spared a stretch its differences. */
  isSteady(index: number): boolean {
    const { chance, marks, stretches } = this.base;
    const upTo = index + DICE_AHEAD;
    if (chance === "any") return false;
    if (marks.some(({ hidden, stretch }) => hidden && stretch <= upTo)) {
      return false;
    }
    const isLost = ({ isOff, wanted, changes }: DiffStep): boolean =>
      isOff || wanted.some(({ marks }) => marks.length > 0) &&
        changes.some(({ lines }) => lines.every((l) => l.marks.length === 0));
    return !stretches.slice(0, upTo + 1).some((_, n) =>
      this.stepsAt(n)?.some(isLost)
    );
  }

  /** Gives a stretch's output, without a line that was broken off. A flood gives nothing. */
  #saidIn(index: number): string | undefined {
    const { output, ending } = this.run;
    const isBroken = index === output.length - 1 && brokeDown(ending);
    if (isBroken && ending.kind === "limit" && floodsAfter(this.run, -1)) {
      return undefined;
    }
    return isBroken
      ? output[index].slice(0, output[index].lastIndexOf("\n") + 1)
      : output[index];
  }

  /** Says whether the program only asks again, where it should have drawn and gone on. */
  #isRefused(index: number): boolean {
    const steps = this.stepsAt(index) ?? [];
    return index > 0 &&
      this.base.marks.some(({ stretch }) => stretch === index) &&
      steps.filter(({ printed }) => printed.some(({ key }) => key)).length ===
        1 &&
      steps.some(({ wanted, printed }) =>
        printed.length === 0 && wanted.some(isWorded)
      ) &&
      this.readsAt(index) && this.lastSaid(index) === this.lastSaid(index - 1);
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
