/**
 * The nearest run so far, and the choices that are thought to feed its marks.
 *
 * @module
 */

import { outcomeOf } from "../../transcript/run.ts";
import type { Mark } from "../../transcript/transcript.ts";
import { type Choice, keyOf } from "../choices.ts";
import type { Feed } from "../program_profile.ts";
import type { Pairing, Solution } from "../pairing.ts";
import { isBehind, type Progress } from "../target.ts";
import type { DrawChange, Trace } from "../trace.ts";

/** A run to carry on from, for a transcript that is known only so far. */
export interface Start {
  readonly trace: Trace;
  /** The choices that are known to be right, which no search may change. */
  readonly pinned: ReadonlySet<string>;
  /** Those that earlier searches have spent, to which this one adds. */
  readonly spent: Set<string>;
}

export class DiceAttempt implements Solution {
  trace!: Trace;
  readonly feeds: Map<Mark, readonly Feed[]>;
  gaveUp = false;
  searches = 0;

  readonly marks: readonly Mark[];
  /** The marks whose feeds were found by experiment, and not just guessed. */
  readonly settled = new Set<Mark>();
  /** The choices that a search has set, or found to be right already. */
  readonly spent: Set<string>;
  /** Unset once changing many draws together is seen to derail the program. */
  keepsLayout = true;
  /** The run whose beliefs were last put to the proof. */
  rethought?: Trace;
  /** Where to start again, if the last search found nothing. */
  detour?: Start;
  /** Set if that search saw other dice print the token that is wanted. */
  isSwayed = false;

  constructor(readonly pairing: Pairing, readonly from?: Start) {
    this.spent = from?.spent ?? new Set();
    const { transcript } = pairing.target;
    this.marks = transcript.chance === "any" ? [] : transcript.marks;
    this.feeds = pairing.profile.guess(transcript, this.marks, new Set());
  }

  get progress(): Progress {
    return this.pairing.target.progressOf(this.trace);
  }

  async start(): Promise<void> {
    this.trace = this.from?.trace ??
      await this.pairing.rerunner.vary(undefined, this.#changes(this.feeds));
    // A place in a deck cannot be filled until the deck has been seen.
    const dealt = [...this.feeds].filter(([, [{ address }]]) =>
      address.place !== undefined
    );
    if (dealt.length > 0) await this.tryFeeds(new Map(dealt), "guessed");
  }

  /** Lists the choices before the difference that no text that is right needs. */
  free(): Choice[] {
    const { trace, progress } = this;
    const behind = new Set(
      this.pairing.target.locate(trace)
        .filter((each) => isBehind(each, progress)).map(({ mark }) => mark),
    );
    const taken = this.keysOf((mark) =>
      !mark.hidden && (behind.has(mark) || mark.line < progress.lineNumber)
    );
    return trace.before(progress.at).filter(({ key }) =>
      !taken.has(key) && !this.from?.pinned.has(key)
    );
  }

  keysOf(wanted: (mark: Mark) => boolean): Set<string> {
    return new Set(
      [...this.feeds].flatMap(([mark, feeds]) =>
        wanted(mark) ? feeds.map(({ address }) => keyOf(address)) : []
      ),
    );
  }

  /** Applies what has just been learned to the marks that are still to come. */
  async guessAgain(): Promise<void> {
    const { difference } = this.progress;
    const { profile, target } = this.pairing;
    if (!difference) return;
    const isOpen = (mark: Mark): boolean =>
      mark.stretch >= difference.stretch && mark.line >= difference.line &&
      !this.settled.has(mark);
    const guesses = profile.guess(
      target.transcript,
      this.marks.filter(isOpen),
      this.keysOf((mark) => !isOpen(mark)),
    );
    const isNew = [...guesses].some(([mark, [{ address, table }]]) => {
      const old = this.feeds.get(mark)?.[0];
      return !old || keyOf(old.address) !== keyOf(address) ||
        old.table !== table;
    });
    if (isNew) await this.tryFeeds(guesses, "guessed");
  }

  /** Takes up feeds that were found if the run gets further, and guesses if it gets as far. */
  async tryFeeds(
    feeds: ReadonlyMap<Mark, readonly Feed[]>,
    how: "found" | "guessed",
  ): Promise<boolean> {
    const { rerunner, target, profile } = this.pairing;
    const trace = await rerunner.vary(this.trace, this.#changes(feeds));
    if (target.lead(trace, this.trace) < (how === "found" ? 1 : 0)) {
      return false;
    }

    this.trace = trace;
    const taken = new Set(
      [...feeds.values()].flat().map(({ address }) => keyOf(address)),
    );
    for (const [mark, old] of this.feeds) {
      if (old.some(({ address }) => taken.has(keyOf(address)))) {
        this.feeds.delete(mark);
      }
    }
    const { lineNumber } = this.progress;
    for (const [mark, each] of feeds) {
      this.feeds.set(mark, each);
      if (how === "guessed" || mark.line > lineNumber && !each[0].table) {
        continue;
      }
      this.settled.add(mark);
      profile.learn(target.transcript, mark, each);
    }
    return true;
  }

  /** Gives the changes that make some feeds show their marks' values. */
  #changes(feeds: ReadonlyMap<Mark, readonly Feed[]>): DrawChange[] {
    return [...feeds].flatMap(([mark, parts]) => {
      const text = this.pairing.target.textOf(mark);
      return parts.map(({ address, table }): DrawChange => {
        const outcome = parts.length > 1
          ? table?.outcomeLike(text)
          : table?.outcomeFor(text);
        return [address, outcome ?? outcomeOf(mark.value, mark)];
      });
    });
  }
}
