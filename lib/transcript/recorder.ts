/**
 * Records a game as it is played, by standing between it and its two ports.
 *
 * @module
 */

import type { Chance, Game } from "../core/chance.ts";
import { type Dialogue, EndOfInput } from "../core/dialogue.ts";
import { gameProgram } from "./game_program.ts";
import { sharedStart } from "./match.ts";
import { outcomeOf, type Range, type Run, RunLog } from "./run.ts";
import { numberPlacement, type Placement, writeTranscript } from "./write.ts";

/**
 * Finding where a draw shows costs a run up to that point. Past this many
 * inputs in all (two or three games of Yacht) draws are marked as hidden, which
 * replays just as well, so that saving never keeps a player waiting.
 */
const MAX_INPUTS_RERUN = 60_000;

/** Plays a game and keeps a record that can be written at any moment. */
export class Recorder {
  readonly #game: Game;
  readonly #log = new RunLog();
  readonly #inputs: (string | null)[] = [];
  readonly #values: number[] = [];
  #finished = false;

  /** Gets ready to record one play of this game. */
  constructor(game: Game) {
    this.#game = game;
  }

  /** Plays the game on these ports. */
  async play(dialogue: Dialogue, chance: Chance): Promise<void> {
    const log = this.#log;
    const typed = (input: string | null): void => {
      this.#inputs.push(input);
      log.input();
    };
    const recordedDialogue: Dialogue = {
      say(text, view): void {
        log.print(`${text}\n`);
        dialogue.say(text, view);
      },
      read: async (question) => {
        log.print(question.prompt);
        try {
          const answer = await dialogue.read(question);
          typed(answer);
          return answer;
        } catch (error) {
          if (error instanceof EndOfInput) {
            typed(null);
            this.#finished = true;
          }
          throw error;
        }
      },
    };
    await this.#game(recordedDialogue, {
      draw: (low, high) => {
        const value = chance.draw(low, high);
        log.draw({ low, high });
        this.#values.push(value);
        return value;
      },
      skip: (low, high) => chance.skip(low, high),
      seed: (seed) => chance.seed(seed),
    });
    this.#finished = true;
  }

  /** Writes what has been played so far. An unfinished game ends in `...`. */
  async transcript(header: Record<string, string> = {}): Promise<string> {
    const run = this.#log.end({
      kind: this.#finished ? "finished" : "reading",
    });
    const inputs = [...this.#inputs];
    const placements: Placement[] = [];
    let budget = MAX_INPUTS_RERUN;
    for (const [index, { stretch, offset, asked }] of run.draws.entries()) {
      budget -= stretch;
      const shownAt = budget > 0 ? await this.#whereShown(run, index) : -1;
      const place = { stretch, offset: shownAt === -1 ? offset : shownAt };
      placements.push(
        numberPlacement(
          this.#values[index],
          asked as Range,
          place,
          shownAt === -1,
        ),
      );
    }
    const muddled = muddledStretches(run, placements);
    return writeTranscript(
      header,
      run,
      inputs,
      run.draws.map((draw, index) =>
        muddled.has(draw.stretch)
          ? numberPlacement(
            this.#values[index],
            draw.asked as Range,
            draw,
            true,
          )
          : placements[index]
      ),
    );
  }

  /** Plays again with one draw changed, and gives the offset of the number that changes with it, or -1. */
  async #whereShown(run: Run, index: number): Promise<number> {
    const { stretch, asked } = run.draws[index];
    const { low, high } = asked as Range;
    const value = this.#values[index];
    const other = value === low ? high : low;
    const outcomes = run.draws.map((draw, at) =>
      outcomeOf(at === index ? other : this.#values[at], draw.asked as Range)
    );
    const rerun = await gameProgram(this.#game)({
      inputs: this.#inputs.slice(0, stretch),
      outcomes: [outcomes],
    });
    const [was, now] = [run, rerun].map(({ output }) => output[stretch] ?? "");
    let offset = sharedStart(was, now);
    while (/\d/.test(was[offset - 1] ?? "")) offset--;
    const numberIn = (text: string): string | undefined =>
      text.slice(offset).match(/^\d+/)?.[0];
    return numberIn(was) === `${value}` && numberIn(now) === `${other}` &&
        was !== now
      ? offset
      : -1;
  }
}

/**
 * A game's marks must stand in the order of its draws. These are the stretches
 * where showing them would break that order, so that all must be hidden.
 */
function muddledStretches(run: Run, placements: Placement[]): Set<number> {
  const muddled = new Set<number>();
  for (const [index, next] of placements.entries()) {
    const last = placements[index - 1];
    if (last?.stretch !== next.stretch || last.length === 0) continue;
    const between = run.output[next.stretch].slice(last.offset, next.offset);
    if (next.length === 0 ? !/[\r\n]/.test(between) : between === "") {
      muddled.add(next.stretch);
    }
  }
  return muddled;
}
