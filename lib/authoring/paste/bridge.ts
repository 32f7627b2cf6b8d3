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
import type { Change, Trace } from "../../dice/trace.ts";
import type { Follower, Place } from "./follow.ts";

/** How many answers may come before a run starts, and how many runs may look for them. */
const [MAX_DEPTH, TRIES_TO_START] = [3, 150];

/** How many answers dots may stand for. */
const MAX_ANSWERS = 200;

/** How many answers are tried at one prompt. */
const MAX_OFFERS = 30;

/** How many throws of the dice within dots may go by with no step forward. */
const TRIES_PER_STEP = 600;

/** A place at which the pasted run may go on, and how like it the program's text is. */
export interface Landing {
  readonly place: Place;
  readonly likeness: number;
}

/** The ways across the dots at `from.rest[at]`. */
export class Bridge {
  readonly #dots: Line;
  readonly #after: readonly Line[];
  /** The lines with which the run goes on, as they are compared. */
  readonly #wanted: readonly TextLine[];

  constructor(
    readonly follower: Follower,
    readonly from: Place,
    readonly at: number,
  ) {
    this.#dots = from.rest[at];
    this.#after = from.rest.slice(at + 1);
    const end = this.#after.findIndex(({ gap }) => gap);
    this.#wanted = this.#filled(
      this.#after.slice(0, end === -1 ? undefined : end),
    );
  }

  /** Tries what each prompt offers, and gives the nearest places, the likeliest first. */
  async throughMenus(): Promise<Landing[]> {
    let [level, tries] = [[this.from], 0];
    const seen = new Set([this.from.trace.run.output.at(-1)]);
    for (let depth = 0; depth < MAX_DEPTH; depth++) {
      const next: Place[] = [];
      const landings: Landing[] = [];
      for (const place of level.filter(isWaiting)) {
        for (const answer of offersAt(place)) {
          if (tries++ >= TRIES_TO_START) break;
          const reached = await this.#type(place, answer);
          const reply = reached.trace.run.output.at(-1)!;
          landings.push(this.#landing(reached));
          // A reply that only quotes its answer leads to the same place as the last.
          const key = answer === "" ? reply : reply.replaceAll(answer, "");
          if (!seen.has(key)) next.push(reached);
          seen.add(key);
        }
      }
      if (likeliest(landings).length > 0) return likeliest(landings);
      level = next;
    }
    return [];
  }

  /** Plays on with answers that get replies like the pasted ones. */
  async byPlaying(pasted: readonly Line[]): Promise<Landing[]> {
    const familiar = this.#filled(pasted).map(({ shape }) => shape);
    const landings: Landing[] = [];
    let place: Place | undefined = this.from;
    while (place && isWaiting(place) && landings.length < MAX_ANSWERS) {
      const from: Place = place;
      place = undefined;
      // What the handout types later may be an answer that serves only once.
      const isKept = (answer: string): number =>
        Number(this.#after.some(({ text }) => text === answer));
      const answers = [
        ...new Set([
          ...this.#usualAt(from),
          ...offersAt(from).sort((a, b) => isKept(a) - isKept(b)),
        ]),
      ];
      for (const answer of answers) {
        const reached = await this.#type(from, answer);
        const [reply] = lastLines(reached.trace);
        if (
          !reply || !familiar.some((shape) => shape.startsWith(reply.shape))
        ) continue;
        landings.push(this.#landing(place = reached));
        break;
      }
    }
    return likeliest(landings);
  }

  /** Throws the dice within the dots again, for as long as that brings the text nearer. */
  async climb(landing: Landing): Promise<Place> {
    let { place, likeness } = landing;
    let state = USUAL_SEED;
    const { rerunner } = this.follower.pairingAt(place);
    const last = place.stretches.length;
    for (let left = TRIES_PER_STEP; left > 0; left--) {
      const open = place.trace.run.draws.filter(({ stretch }) =>
        stretch >= this.from.stretches.length && stretch < last
      ).filter((draw) => !place.pinned.has(place.trace.at(draw)?.key ?? ""));
      const throws = [...Map.groupBy(open, ({ stretch }) => stretch).values()];
      if (throws.length === 0 || this.#likeness(place.trace).isWhole) break;
      const changes = [0, 1].slice(0, 1 + left % 2)
        .flatMap(() => throws[(state = nextState(state)) % throws.length])
        .map((
          draw,
        ): Change => [draw, {
          index: state = nextState(state),
          count: FINEST,
        }]);
      const trace = await rerunner.vary(place.trace, changes);
      const now = this.#likeness(trace).likeness;
      const { at } = this.follower.pairingAt(place).target.progressOf(trace);
      if (now < likeness || at.stretch < last) continue;
      if (now > likeness) left = TRIES_PER_STEP;
      [place, likeness] = [{ ...place, trace }, now];
    }
    return place;
  }

  #type(place: Place, text: string): Promise<Place> {
    const before = place === this.from ? place.rest.slice(0, this.at) : [];
    return this.follower.type(place, {
      stretch: {
        lines: [...before, this.#dots],
        input: { text, line: this.#dots.number },
      },
      rest: [this.#dots, ...this.#after],
    });
  }

  /** Lists what the pasted run has typed at a like prompt, the commonest first. */
  #usualAt({ trace }: Place): string[] {
    const promptOf = (stretch: number): string | undefined =>
      trace.page.lines(stretch).findLast(({ text }) => text !== "")?.shape;
    const prompt = promptOf(trace.run.output.length - 1);
    const typed = this.from.stretches.filter((_, n) => promptOf(n) === prompt)
      .map(({ input }) => input!.text!);
    return [...Map.groupBy(typed, String)].sort(([, a], [, b]) =>
      b.length - a.length
    ).map(([text]) => text);
  }

  #landing(place: Place): Landing {
    return { place, likeness: this.#likeness(place.trace).likeness };
  }

  /** Scores the best place in a run's last stretch for the pasted lines to start at. */
  #likeness(trace: Trace): { likeness: number; isWhole: boolean } {
    const printed = lastLines(trace);
    let best = { likeness: 0, isWhole: false };
    for (const start of printed.keys()) {
      if (shareOf(printed[start], this.#wanted[0]) < 0.5) continue;
      const shares = printed.slice(start, start + this.#wanted.length)
        .map((line, n) => shareOf(line, this.#wanted[n]));
      const likeness = shares.reduce((sum, each) => sum + each);
      if (likeness > best.likeness) {
        best = { likeness, isWhole: likeness === shares.length };
      }
    }
    return best;
  }

  #filled(lines: readonly Line[]): TextLine[] {
    return lines.filter(({ text, gap }) => text !== "" && !gap)
      .map(({ text }) => new TextLine(normalise(text, this.follower.tolerate)));
  }
}

function isWaiting({ trace }: Place): boolean {
  return trace.run.ending.kind === "reading";
}

function lastLines({ run, page }: Trace): TextLine[] {
  return page.lines(run.output.length - 1).filter(({ text }) => text !== "");
}

function likeliest(landings: readonly Landing[]): Landing[] {
  return landings.filter(({ likeness }) => likeness > 0).sort((a, b) =>
    b.likeness - a.likeness
  );
}

/** Gives the share of a printed line's tokens that are right. Any number half is. */
function shareOf({ tokens }: TextLine, wanted: TextLine): number {
  return tokens.reduce((sum, { text }, n) => {
    const other = wanted.tokens[n]?.text;
    return sum +
      (text === other
        ? 1
        : /^\d/.test(text) && /^\d/.test(other ?? "")
        ? 0.5
        : 0);
  }, 0) / tokens.length;
}

/** Lists the answers that a prompt suggests: its letters and numbers, then its words. */
function offersAt({ trace }: Place): string[] {
  const words = trace.run.output.at(-1)!.slice(-1000).match(/\p{L}+|\d+/gu) ??
    [];
  const short = words.filter((word) => /^(.|\d+)$/u.test(word));
  return [...new Set([...short, "", "1", "y", ...words.toReversed()])].slice(
    0,
    MAX_OFFERS,
  );
}
