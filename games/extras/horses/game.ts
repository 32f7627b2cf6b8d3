/**
 * Horses, with its views and positions.
 *
 * @module
 */

import type { Chance } from "../../../lib/core/chance.ts";
import type { Dialogue } from "../../../lib/core/dialogue.ts";
import type { Faces } from "../../faces.ts";
import { Go } from "../../horses/go.ts";
import { Horses } from "../../horses/horses.ts";
import {
  beats,
  type HorsesPlayer,
  type Score,
} from "../../horses/horses_player.ts";
import type { SelectableDice } from "../../horses/selectable_dice.ts";
import { Annotator } from "../annotator.ts";

/** The most that the coach, and so a computer, can play with. Ten take a second to solve. */
export const MAX_COACHED_PLAYERS = 10;

/** Which question is being asked before play begins. Only a form asks for `company`. */
export type SeatingPosition = {
  kind: "horses-seating";
  asking: "players" | "company" | "name" | "good-luck";
  /** Those who have sat down so far, which `seating.ts` adds for the forms. */
  names?: readonly string[];
};

/** How a turn stands when the dice reach a player. */
export interface Standing {
  /** Everybody's name, in the order they were entered. */
  readonly names: readonly string[];
  /** The indexes, in `names`, of those who are still in the game. */
  readonly inGame: readonly number[];
  /** The index of the player who has the dice. */
  readonly player: number;
  /** The best score of this turn so far. Its count is 0 until one is made. */
  readonly best: Score;
  /** Whether more than one player has made that score. */
  readonly tied: boolean;
}

/** Where a go stands at each of its five questions. */
export type HorsesPosition = {
  kind: "horses";
  asking: "roll" | "finished" | "keep" | "die-numbers" | "confirm";
  standing: Standing;
  faces: Faces;
  kept: readonly boolean[];
  rollsTaken: number;
  maxTurns: number;
};

class AnnotatedGo extends Go {
  readonly #notes: Annotator<HorsesPosition>;
  readonly #turn: Pick<HorsesPosition, "standing" | "maxTurns">;

  constructor(
    dialogue: Dialogue,
    dice: SelectableDice,
    standing: Standing,
    maxTurns: number,
  ) {
    const notes = new Annotator<HorsesPosition>(dialogue);
    super(notes, dice);
    this.#notes = notes;
    this.#turn = { standing, maxTurns };
  }

  override askToRoll(name: string): Promise<void> {
    this.#asking("roll");
    return super.askToRoll(name);
  }

  override askIfFinished(mayStop: boolean): Promise<boolean> {
    this.#asking("finished");
    return super.askIfFinished(mayStop);
  }

  override askHowMany(): Promise<number> {
    this.#asking("keep");
    return super.askHowMany();
  }

  override askForDieNumbers(count: number): Promise<number[]> {
    this.#asking("die-numbers");
    return super.askForDieNumbers(count);
  }

  override askIfSelectionOk(): Promise<boolean> {
    this.#asking("confirm");
    return super.askIfSelectionOk();
  }

  override showRoll(): void {
    this.#notes.view = { kind: "dice", ...this.#onTable() };
    super.showRoll();
  }

  override showSelection(dieNumbers: number[]): void {
    this.#notes.view = { kind: "dice", ...this.#onTable() };
    super.showSelection(dieNumbers);
  }

  #asking(asking: HorsesPosition["asking"]): void {
    this.#notes.position = {
      kind: "horses",
      asking,
      ...this.#turn,
      ...this.#onTable(),
      rollsTaken: this["rollsTaken"],
    };
  }

  #onTable(): Pick<HorsesPosition, "faces" | "kept"> {
    return { faces: this["dice"].getFaces(), kept: this["dice"].getKept() };
  }
}

class AnnotatedHorses extends Horses {
  readonly #notes: Annotator<SeatingPosition>;
  readonly #dialogue: Dialogue;
  #players: HorsesPlayer[] = [];
  /** The scores that have been made in this turn. */
  #scores: Score[] = [];

  constructor(dialogue: Dialogue, chance: Chance) {
    const notes = new Annotator<SeatingPosition>(dialogue);
    super(notes, chance);
    this.#notes = notes;
    this.#dialogue = dialogue;
  }

  override askHowManyPlayers(): Promise<number> {
    this.#asking("players");
    return super.askHowManyPlayers();
  }

  override askForName(): Promise<string> {
    this.#asking("name");
    return super.askForName();
  }

  override askForGoodLuckNumber(): Promise<bigint> {
    this.#asking("good-luck");
    return super.askForGoodLuckNumber();
  }

  override playOneRound(
    players: HorsesPlayer[],
    dice: SelectableDice,
  ): Promise<number> {
    this.#players = players;
    this.#scores = [];
    return super.playOneRound(players, dice);
  }

  override rollem(
    name: string,
    dice: SelectableDice,
    maxTurns: number,
    best: Score,
  ): Promise<number> {
    const players = this.#players;
    const inGame = [...players.keys()].filter((i) =>
      players[i].isStillInGame()
    );
    const standing = {
      names: players.map((player) => player.getName()),
      inGame,
      player: inGame[this.#scores.length],
      best,
      tied: this.#scores.filter((score) => !beats(best, score)).length > 1,
    };
    return new AnnotatedGo(this.#dialogue, dice, standing, maxTurns).play(
      name,
      maxTurns,
      best,
    );
  }

  override showScore(player: HorsesPlayer): void {
    this.#scores.push(player.getScore());
    super.showScore(player);
  }

  override showLoser(players: HorsesPlayer[]): void {
    const value = players.findIndex((player) => player.isStillInGame());
    this.#notes.view = { kind: "result", value };
    super.showLoser(players);
  }

  #asking(asking: SeatingPosition["asking"]): void {
    this.#notes.position = { kind: "horses-seating", asking };
  }
}

/**
 * Plays one game of Horses. The good-luck number is the seed of the dice, so the
 * same number and the same choices give the same game.
 */
export function playHorses(dialogue: Dialogue, chance: Chance): Promise<void> {
  return new AnnotatedHorses(dialogue, chance).play();
}
