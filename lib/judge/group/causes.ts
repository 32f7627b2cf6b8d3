/**
 * Gathers a program's findings by their causes, over the whole suite, so that each
 * mistake is told and charged once.
 *
 * A finding is a *root* unless something earlier in its run could have led to it.
 * Roots with a link in common are one fault. Any other finding goes with the root
 * that it has a link to, or else with whatever led to it.
 *
 * @module
 */

import type { Evidence } from "./evidence.ts";
import { byGravity, gravityOf, isLogic } from "../fault.ts";
import type { Finding } from "./findings.ts";
import type { Reading } from "../repair/reading.ts";

export class Causes {
  /** What led to each finding that is no root. */
  readonly #leaders = new Map<Finding, Finding>();
  /** Each link's way to the one that stands for its fault. */
  readonly #joined = new Map<string, string>();

  constructor(
    readings: readonly Reading[],
    readonly evidence: Evidence,
  ) {
    for (const { findings } of readings) this.#follow(findings);
    for (const reading of readings) this.#lookBehindGaps(reading);
  }

  isRoot(finding: Finding): boolean {
    return !this.#leaders.has(finding);
  }

  /** Names the fault that a finding is part of. */
  faultOf(finding: Finding): string {
    const link = finding.links.find((each) => this.#joined.has(each));
    return link === undefined
      ? this.faultOf(this.#leaders.get(finding)!)
      : this.#end(link);
  }

  /** Makes one fault of all the roots that have any of these links. */
  join(links: readonly string[]): void {
    for (const link of links) {
      if (!this.#joined.has(link)) this.#joined.set(link, link);
      this.#joined.set(this.#end(link), this.#end(links[0]));
    }
  }

  #end(link: string): string {
    while (this.#joined.get(link) !== link) link = this.#joined.get(link)!;
    return link;
  }

  #follow(findings: readonly Finding[]): void {
    const leaders = new Map<string, Finding>();
    const others = findings.filter(({ isPlain }) => !isPlain);
    for (const [n, finding] of others.entries()) {
      const before = finding.isAdjacent ? others[n - 1] : undefined;
      const after = others[n + 1];
      const isBlock = before && sideOf(finding) &&
        sideOf(finding) === sideOf(before) &&
        this.#leaders.get(before) !== finding;
      const message = after && this.#isPartOf(finding, after)
        ? after
        : undefined;
      const leader = isBlock && !this.isRoot(before)
        ? before
        : leaders.values().find((each) => this.#leadsTo(each, finding));
      if (leader) this.#leaders.set(finding, leader);
      else if (message) this.#leaders.set(finding, message);
      else this.join([...isBlock ? before.links : [], ...finding.links]);
      const way = `${finding.kind} ${finding.links[0]}`;
      if (!leader && !message && !leaders.has(way)) leaders.set(way, finding);
    }
    // A blank line comes and goes with the lines around it.
    const moved = new Map(
      others.filter((each) =>
        sideOf(each) ||
        isLogic(each) && each.kind !== "wrong-value" && each.kind !== "dice"
      ).map((each) => [each.stretch, each]),
    );
    for (const finding of findings.filter(({ isPlain }) => isPlain)) {
      const leader = !finding.shape && moved.get(finding.stretch);
      if (leader) this.#leaders.set(finding, leader);
      else this.join(finding.links);
    }
  }

  /** What a line goes wrong after in one transcript, another may leave to a `...`. */
  #lookBehindGaps({ original, findings }: Reading): void {
    const gap = original.stretches.flatMap(({ lines }) => lines).find((
      { gap },
    ) => gap);
    const first = findings.find(isLogic);
    if (!gap || !first || first.line < gap.number || !this.isRoot(first)) {
      return;
    }
    if (!first.wanted[0] || !this.evidence.isEverRight(first.wanted[0])) return;
    for (const [follower, leader] of this.#leaders) {
      if (follower.links[0] !== first.links[0] || !isLogic(leader)) continue;
      return this.join([this.faultOf(leader), ...first.links]);
    }
  }

  /** Other words with other values are another message, and so is a line that comes with one. */
  #isPartOf(finding: Finding, next: Finding): boolean {
    if (byGravity(next, finding) >= 0) return false;
    const [line] = finding.wanted;
    return line && line === next.wanted[0] ||
      Boolean(next.isAdjacent && sideOf(finding)) &&
        next.kind === "wrong-message" &&
        !this.#isLeftOut(finding);
  }

  #leadsTo(earlier: Finding, later: Finding): boolean {
    const { evidence } = this;
    const isMeasured = later.kind === "dice" && later.links.length > 1;
    if (isMeasured || later.kind === "crash" || later.kind === "limit") {
      return false;
    }
    const [own] = later.wanted;
    // Nothing on the screen explains a line that is never saved.
    if (sideOf(later) === "missing" && evidence.isNeverSaved(own)) return false;
    const isTurn = earlier.isTurn && earlier.kind !== "dice" ||
      earlier.kind === "wrong-message";
    if (!isLogic(later)) {
      if (this.#isLeftOut(later) || !isLogic(earlier)) return false;
      if (earlier.kind === "dice" && !earlier.isTurn) return false;
      return evidence.isAgainstHabit(later) ||
        isTurn && (own ? evidence.isMessage(own) : !evidence.isCommon(later));
    }

    // What is never right, in any run, is no fault of a chance event's.
    const isSometimes = !own || evidence.isEverRight(own);
    if (earlier.kind === "dice") {
      return Boolean(earlier.isTurn) &&
        (isSometimes || evidence.isOneOff(own) ||
          later.kind === "wrong-message" && !evidence.isEverPrinted(own));
    }
    if (isTurn || earlier.kind === "wrong-value") return true;
    // Of a line that has lost some of its dice, it is not known which are left.
    const isPartShown = earlier.kind === "missing-result" && !sideOf(earlier) &&
      earlier.wanted.some(({ marks }) => marks.length > 1);
    if (isPartShown && own) return isSometimes || later.kind === "wrong-value";
    if (sideOf(earlier) !== "missing") return false;
    const [line] = earlier.wanted;
    return evidence.isEverPrinted(line)
      ? isLogic(earlier) || evidence.isMessage(line)
      : evidence.isMessage(line) && isSometimes;
  }

  /** A fixed line that no run prints was left out, whatever else went wrong. */
  #isLeftOut({ kind, wanted: [line] }: Finding): boolean {
    return kind === "missing-line" && Boolean(line) &&
      !this.evidence.isEverPrinted(line);
  }
}

function sideOf({ sides, kind }: Finding): "missing" | "extra" | undefined {
  if (!sides || gravityOf({ kind }) === "slip" || kind === "order") {
    return undefined;
  }
  return !sides.printed ? "missing" : !sides.expected ? "extra" : undefined;
}
