/**
 * Makes up the typing that a handout leaves out: the way through a menu to where
 * its run starts, or the rounds that a line of dots stands for.
 *
 * @module
 */

import { FINEST, nextState, USUAL_SEED } from "../../transcript/run.ts";
import { normalise } from "../../transcript/tolerances.ts";
import type { Line } from "../../transcript/transcript.ts";
import { TextLine } from "../../dice/page.ts";
import { tally } from "../../dice/fairness.ts";
import type { DrawChange, Trace } from "../../dice/trace.ts";
import type { Follower, Foothold } from "./follow.ts";

/** How many answers may come before a run starts, and how many runs may look for them. */
const [MAX_DEPTH, TRIES_TO_START] = [3, 150];

/** How many answers dots may stand for, and how many are tried at one prompt. */
const [MAX_ANSWERS, MAX_OFFERS] = [200, 30];

/** How many ways across some dots are followed. */
const MAX_LANDINGS = 3;

/** How many throws of the dice within dots may go by with no step forward. */
const TRIES_PER_STEP = 600;

/** A place at which the pasted run may go on, and how like it the program's text is. */
interface Landing {
  readonly place: Foothold;
  readonly likeness: number;
  /** Set if the text is just the same. */
  readonly isWhole?: boolean;
}

/** The ways across the dots at `from.rest[at]`. */
export class Bridge {
  /** The dots, and all that follows them. */
  readonly #rest: readonly Line[];
  /** The lines with which the run goes on, as they are compared. */
  readonly #wanted: readonly TextLine[];

  constructor(
    readonly follower: Follower,
    readonly from: Foothold,
    readonly at: number,
  ) {
    this.#rest = from.rest.slice(at);
    const end = this.#rest.findIndex(({ gap }, n) => gap && n > 0);
    this.#wanted = this.#filled(
      end < 0 ? this.#rest : this.#rest.slice(0, end),
    );
  }

  /** Tries what each prompt offers, and gives the nearest places, the likeliest first. */
  async throughMenus(): Promise<Landing[]> {
    let [level, tries] = [[this.from], 0];
    const seen = new Set([this.from.trace.run.output.at(-1)]);
    for (let depth = 0; depth < MAX_DEPTH; depth++) {
      const next: Foothold[] = [];
      const reached: Foothold[] = [];
      for (const place of level.filter(isWaiting)) {
        for (const answer of offersAt(place)) {
          if (tries++ >= TRIES_TO_START) break;
          const typed = await this.#type(place, answer);
          reached.push(typed);
          // A reply that only quotes its answer leads to the same place as the last.
          const reply = typed.trace.run.output.at(-1)!.replaceAll(answer, "");
          if (!seen.has(reply)) next.push(typed);
          seen.add(reply);
        }
      }
      const landings = this.#likeliest(reached);
      if (landings.length > 0) return landings;
      level = next;
    }
    return [];
  }

  /** Plays on with answers that get replies like the pasted ones. */
  async byPlaying(pasted: readonly Line[]): Promise<Landing[]> {
    const shapes = this.#filled(pasted).map(({ shape }) => shape);
    // What the handout types later may be an answer that serves only once.
    const isKept = (answer: string): number =>
      Number(this.#rest.some(({ text }) => text === answer));
    const next = async (from: Foothold): Promise<Foothold | undefined> => {
      const offers = offersAt(from).sort((a, b) => isKept(a) - isKept(b));
      for (const answer of new Set([...this.#usualAt(from), ...offers])) {
        const place = await this.#type(from, answer);
        const [reply] = lastLines(place.trace);
        if (reply && shapes.some((each) => each.startsWith(reply.shape))) {
          return place;
        }
      }
      return undefined;
    };
    const reached: Foothold[] = [];
    let place: Foothold | undefined = this.from;
    while (place && isWaiting(place) && reached.length < MAX_ANSWERS) {
      place = await next(place);
      if (place) reached.push(place);
    }
    return this.#likeliest(reached);
  }

  /** Throws the dice within the dots again, for as long as that brings the text nearer. */
  async climb(best: Landing): Promise<Foothold> {
    const { rerunner, target } = this.follower.pairingAt(best.place);
    const [first, last] = [
      this.from.stretches.length,
      best.place.stretches.length,
    ];
    let state = USUAL_SEED;
    const random = (): number => state = nextState(state);
    for (let left = TRIES_PER_STEP; left > 0 && !best.isWhole; left--) {
      const { trace: from, pinned } = best.place;
      const open = from.run.draws.filter((draw) =>
        first <= draw.stretch && draw.stretch < last &&
        !pinned.has(from.at(draw)?.key ?? "")
      );
      const throws = [...Map.groupBy(open, ({ stretch }) => stretch).values()];
      if (throws.length === 0) break;
      // One throw is made again, or two, by turns.
      const changes = Array.from({ length: 1 + left % 2 })
        .flatMap(() => throws[random() % throws.length])
        .map((draw): DrawChange => [draw, { index: random(), count: FINEST }]);
      const trace = await rerunner.vary(from, changes);
      const now = this.#landing({ ...best.place, trace });
      if (now.likeness < best.likeness) continue;
      if (target.progressOf(trace).at.stretch < last) continue;
      if (now.likeness > best.likeness) left = TRIES_PER_STEP;
      best = now;
    }
    return best.place;
  }

  #type(place: Foothold, text: string): Promise<Foothold> {
    const [dots] = this.#rest;
    const lines = place === this.from
      ? place.rest.slice(0, this.at + 1)
      : [dots];
    const stretch = { lines, input: { text, line: dots.number } };
    return this.follower.type(place, { stretch, rest: this.#rest });
  }

  /** Lists what the pasted run has typed at a like prompt, the commonest first. */
  #usualAt({ trace }: Foothold): string[] {
    const promptOf = (stretch: number): string | undefined =>
      trace.page.lines(stretch).findLast(({ text }) => text !== "")?.shape;
    const prompt = promptOf(trace.run.output.length - 1);
    const typed = this.from.stretches.filter((_, n) => promptOf(n) === prompt)
      .map(({ input }) => input!.text!);
    return [...tally(typed)].sort(([, a], [, b]) => b - a).map(([text]) =>
      text
    );
  }

  #likeliest(places: readonly Foothold[]): Landing[] {
    return places.map((place) => this.#landing(place))
      .filter(({ likeness }) => likeness > 0)
      .sort((a, b) => b.likeness - a.likeness).slice(0, MAX_LANDINGS);
  }

  /** Scores the best line in a run's last stretch for the pasted lines to start at. */
  #landing(place: Foothold): Landing {
    const printed = lastLines(place.trace);
    let best: Landing = { place, likeness: 0 };
    for (const start of printed.keys()) {
      const shares = printed.slice(start, start + this.#wanted.length)
        .map((line, n) => shareOf(line, this.#wanted[n]));
      const likeness = shares.reduce((sum, each) => sum + each, 0);
      if (shares[0] >= 0.5 && likeness > best.likeness) {
        best = { place, likeness, isWhole: likeness === shares.length };
      }
    }
    return best;
  }

  #filled(lines: readonly Line[]): TextLine[] {
    return lines.filter(({ text, gap }) => text !== "" && !gap)
      .map(({ text }) => new TextLine(normalise(text, this.follower.tolerate)));
  }
}

function isWaiting({ trace }: Foothold): boolean {
  return trace.run.ending.kind === "reading";
}

function lastLines({ run, page }: Trace): TextLine[] {
  return page.lines(run.output.length - 1).filter(({ text }) => text !== "");
}

/**
 * Gives the share of a printed line's tokens that are right. Any number half is.
 * `likeness` will not do, since it does not mind where a number stands.
 */
function shareOf({ tokens }: TextLine, wanted: TextLine): number {
  const scores = tokens.map(({ text }, n): number => {
    const other = wanted.tokens[n]?.text ?? "";
    if (text === other) return 1;
    return /^\d/.test(text) && /^\d/.test(other) ? 0.5 : 0;
  });
  return scores.reduce((sum, each) => sum + each, 0) / tokens.length;
}

/** Lists the answers that a prompt suggests: its letters and numbers, then its words. */
function offersAt({ trace }: Foothold): string[] {
  const prompt = trace.run.output.at(-1)!.slice(-1000);
  const words = prompt.match(/\p{L}+|\d+/gu) ?? [];
  const short = words.filter((word) => /^(.|\d+)$/u.test(word));
  const offers = new Set([...short, "", "1", "y", ...words.toReversed()]);
  return [...offers].slice(0, MAX_OFFERS);
}
