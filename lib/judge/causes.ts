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
import { byGravity, GRAVITY, isLogic } from "./fault.ts";
import type { Finding } from "./findings.ts";

export class Causes {
  /** What led to each finding that is no root. */
  readonly #leaders = new Map<Finding, Finding>();
  /** Each link's way to the one that stands for its fault. */
  readonly #joined = new Map<string, string>();

  constructor(
    runs: readonly (readonly Finding[])[],
    readonly evidence: Evidence,
  ) {
    for (const findings of runs) this.#follow(findings);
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
      const after = others[n + 1]?.isAdjacent ? others[n + 1] : undefined;
      const isBlock = before && sideOf(finding) &&
        sideOf(finding) === sideOf(before);
      // A line that comes and goes with a wrong message is part of it.
      const message =
        after?.kind === "wrong-message" && byGravity(after, finding) < 0 &&
          sideOf(finding) && !this.#isLeftOut(finding)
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

  #leadsTo(earlier: Finding, later: Finding): boolean {
    const { evidence } = this;
    const isMeasured = later.kind === "dice" && later.links.length > 1;
    if (isMeasured || later.kind === "crash" || later.kind === "limit") {
      return false;
    }
    if (this.#isLeftOut(later)) return false;

    // What is never right, in any run, is no fault of a chance event's.
    const isSometimes = !later.wanted[0] ||
      evidence.isEverRight(later.wanted[0]);
    if (earlier.kind === "dice") {
      const isOneOff = later.wanted[0] && evidence.isOneOff(later.wanted[0]);
      return Boolean(earlier.isTurn) && (isSometimes || isOneOff) &&
        GRAVITY[later.kind] !== "small";
    }
    if (earlier.isTurn || earlier.kind === "wrong-message") return true;
    if (earlier.kind === "wrong-value") {
      return isLogic(later) || later.kind === "missing-line";
    }
    if (sideOf(earlier) !== "missing") return false;
    const [line] = earlier.wanted;
    return evidence.isEverPrinted(line)
      ? isLogic(earlier) || isLogic(later) && evidence.isMessage(line)
      : evidence.isMessage(line) && isSometimes && isLogic(later);
  }

  /** A fixed line that no run prints was left out, whatever else went wrong. */
  #isLeftOut({ kind, wanted: [line] }: Finding): boolean {
    return kind === "missing-line" && Boolean(line) &&
      !this.evidence.isEverPrinted(line);
  }
}

function sideOf({ sides, kind }: Finding): "missing" | "extra" | undefined {
  if (!sides || GRAVITY[kind] === "slip" || kind === "order") return undefined;
  return !sides.printed ? "missing" : !sides.expected ? "extra" : undefined;
}
