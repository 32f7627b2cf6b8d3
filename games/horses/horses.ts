/**
 * # Horses
 *
 * Horses is a bar game that finds one loser, who buys the drinks. In a *turn*,
 * everybody who is still in rolls five dice for the best score. The winner of
 * the turn is safe and drops out; if the best score is tied, nobody does.
 * Turns go on until one player is left.
 *
 * The first player may roll three times, keeping any dice between rolls. But
 * whoever holds the best score also sets the limit: stop after one roll, and
 * the others get only one.
 *
 * In this run, `{{5}}` is a thrown die, `<<2>>` is typed, and `<<>>` is the
 * Enter key alone:
 *
 * ```transcript
 * How many people are playing? <<2>>
 * Enter name of player: <<North>>
 * Enter name of player: <<South>>
 * Enter good-luck number: <<7>>
 * North rolls the dice: <<>>
 * The roll is {{5}} {{6}} {{3}} {{5}} {{1}}
 * Finished (Yes, No)? <<Yes>>
 * North rolled 3 5s.
 * South rolls the dice: <<>>
 * The roll is {{6}} {{4}} {{4}} {{3}} {{2}}
 * There are no more rolls left.
 * South rolled 2 4s.
 * North won with a roll of 3 5s.
 * ===========================================================
 * South lost the game and has to sign for all the drinks.
 * ```
 *
 * This file has the order of play. Its parts are `selectable_dice.ts`,
 * `horses_player.ts` with `integer_pair.ts`, `go.ts` for one player's go with
 * the dice, and `answers.ts` for the checks on what is typed.
 *
 * @module
 */

import type { Chance } from "../../lib/core/chance.ts";
import { ask, type Dialogue } from "../../lib/core/dialogue.ts";
import { parseGoodLuckNumber, parseName, parsePlayerCount } from "./answers.ts";
import { Go } from "./go.ts";
import { HorsesPlayer, type Score, scoreText } from "./horses_player.ts";
import { SelectableDice } from "./selectable_dice.ts";

/** How many rolls the first player of a turn may take. */
export const MAX_ROLLS = 3;

/** The line after every turn. */
const SEPARATOR = "=".repeat(59);

/** One game of Horses, with the methods that the handout names. */
export class Horses {
  private dialogue: Dialogue;
  private chance: Chance;

  /** Keeps the dialogue and the chance, for the game to use. */
  constructor(dialogue: Dialogue, chance: Chance) {
    this.dialogue = dialogue;
    this.chance = chance;
  }

  /**
   * Plays the game: the handout's `main`.
   *
   * The good-luck number is the *seed* of the dice: it decides which random
   * numbers will come. So the same number and the same choices give the same
   * game, and 11223344, 56873 and 987654 give the handout's three sample runs.
   */
  async play(): Promise<void> {
    const players = await this.getPlayers();
    const goodLuckNumber = await this.askForGoodLuckNumber();
    this.chance.seed(goodLuckNumber);
    const dice = new SelectableDice(this.chance);

    let playersInGame = players.length;
    do {
      const winnerIndex = await this.playOneRound(players, dice);
      if (winnerIndex < players.length) {
        this.processWinner(players[winnerIndex], players.length);
        playersInGame--;
      } else {
        this.dialogue.say("That last turn was a tie. Nobody won that turn.");
      }
      this.dialogue.say(SEPARATOR);
    } while (playersInGame > 1);
    this.showLoser(players);
  }

  /** Makes an array with a player for each person at the table. */
  async getPlayers(): Promise<HorsesPlayer[]> {
    const count = await this.askHowManyPlayers();
    const players: HorsesPlayer[] = [];
    while (players.length < count) {
      const name = await this.askForName();
      players.push(new HorsesPlayer(name));
    }
    return players;
  }

  /** Asks how many people are playing. */
  async askHowManyPlayers(): Promise<number> {
    return await ask(this.dialogue, {
      prompt: "How many people are playing? ",
      parse: (answer) => parsePlayerCount(answer),
    });
  }

  /** Asks what the next player is called. */
  async askForName(): Promise<string> {
    return await ask(this.dialogue, {
      prompt: "Enter name of player: ",
      parse: (answer) => parseName(answer),
    });
  }

  /** Asks for the number that decides how the dice will fall. */
  async askForGoodLuckNumber(): Promise<bigint> {
    return await ask(this.dialogue, {
      prompt: "Enter good-luck number: ",
      parse: (answer) => parseGoodLuckNumber(answer),
    });
  }

  /**
   * Plays one turn, from the first player who is still in the game. It returns
   * the winner's index or, for a tie, `players.length`, which is nobody's.
   *
   * A better score takes the lead, and the rolls that it took become the limit.
   * An equal score makes a tie and leaves the limit alone, and a later player
   * can still beat it. To save the first player from being a special case, the
   * lead starts with a stand-in whose score anybody beats.
   *
   * The names are the handout's, and need care: this method plays a turn, and
   * `maxTurns` and `turnsTaken` count rolls.
   */
  async playOneRound(
    players: HorsesPlayer[],
    dice: SelectableDice,
  ): Promise<number> {
    let winnerSoFar = new HorsesPlayer();
    let winningIndex = players.length;
    let maxTurns = MAX_ROLLS;
    for (let index = 0; index < players.length; index++) {
      const player = players[index];
      if (!player.isStillInGame()) {
        continue; // Go straight on to the next player.
      }

      const name = player.getName();
      const best = winnerSoFar.getScore();
      const turnsTaken = await this.rollem(name, dice, maxTurns, best);
      player.scoreIt(dice);
      this.showScore(player);

      if (player.hasBetterScore(winnerSoFar)) {
        winnerSoFar = player;
        winningIndex = index;
        maxTurns = turnsTaken;
      } else if (player.hasSameScore(winnerSoFar)) {
        winningIndex = players.length;
      }
    }
    return winningIndex;
  }

  /**
   * Gives a player a go with the dice, and returns how many rolls they took.
   *
   * A player who has not beaten the best score must roll again, and the
   * handout's `rollem(name, dice, maxTurns)` cannot know that score. So this one
   * has a fourth argument, `best`.
   */
  async rollem(
    name: string,
    dice: SelectableDice,
    maxTurns: number,
    best: Score,
  ): Promise<number> {
    const go = new Go(this.dialogue, dice);
    return await go.play(name, maxTurns, best);
  }

  /** Says what a player's go came to. */
  showScore(player: HorsesPlayer): void {
    const score = scoreText(player.getScore());
    this.dialogue.say(`${player.getName()} rolled ${score}.`);
  }

  /**
   * Announces the winner of a turn and takes them out of the game.
   *
   * It says `won` if the game started with two players, and `won the turn` if it
   * started with more.
   */
  processWinner(winner: HorsesPlayer, playersAtStart: number): void {
    let won = "won";
    if (playersAtStart > 2) {
      won = "won the turn";
    }
    const score = scoreText(winner.getScore());
    this.dialogue.say(`${winner.getName()} ${won} with a roll of ${score}.`);
    winner.removeFromGame();
  }

  /** Names the one player who never won a turn. */
  showLoser(players: HorsesPlayer[]): void {
    for (const player of players) {
      if (player.isStillInGame()) {
        const name = player.getName();
        this.dialogue.say(
          `${name} lost the game and has to sign for all the drinks.`,
        );
      }
    }
  }
}
