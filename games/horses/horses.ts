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
 * ```ts
 * import { assertTranscript } from "../../mod.ts";
 *
 * await assertTranscript(
 *   playHorses,
 *   `How many people are playing? <<2>>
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
 * South lost the game and has to sign for all the drinks.`,
 * );
 * ```
 *
 * The handout has the parts built first, and that is a good order to read
 * them in: `integer_pair.ts`, `selectable_dice.ts`, `horses_player.ts`, then
 * `answers.ts` and `rollem.ts` for one player's go, and last this file.
 *
 * @module
 */

import type { Chance } from "../../lib/core/chance.ts";
import { ask, type Dialogue } from "../../lib/core/dialogue.ts";
import { parseGoodLuckNumber, parseName, parsePlayerCount } from "./answers.ts";
import { HorsesPlayer, scoreText } from "./horses_player.ts";
import { rollem } from "./rollem.ts";
import { SelectableDice } from "./selectable_dice.ts";

/** How many rolls the first player of a turn may take. */
export const MAX_ROLLS = 3;

/** The line after every turn, as long as in the sample runs. */
const SEPARATOR = "=".repeat(59);

/** Which question is being asked before play begins. */
export type SeatingPosition = {
  kind: "horses-seating";
  asking: "players" | "name" | "good-luck";
};

/**
 * Plays one game: the handout's `main`.
 *
 * The good-luck number is the seed of the dice. So the same number and the
 * same choices give the same game, and 11223344, 56873 and 987654 give the
 * three sample runs.
 */
export async function playHorses(
  dialogue: Dialogue,
  chance: Chance,
): Promise<void> {
  const players = await getPlayers(dialogue);
  const goodLuckNumber = await ask(dialogue, {
    prompt: "Enter good-luck number: ",
    position: { kind: "horses-seating", asking: "good-luck" },
    parse: parseGoodLuckNumber,
  });
  chance.seed(goodLuckNumber);
  const dice = new SelectableDice(chance);

  let playersInGame = players.length;
  do {
    const winnerIndex = await playOneRound(dialogue, players, dice);
    if (winnerIndex < players.length) {
      processWinner(dialogue, players[winnerIndex], players.length);
      playersInGame--;
    } else {
      dialogue.say("That last turn was a tie. Nobody won that turn.");
    }
    dialogue.say(SEPARATOR);
  } while (playersInGame > 1);
  showLoser(dialogue, players);
}

/** Asks how many are playing and what each is called. */
export async function getPlayers(dialogue: Dialogue): Promise<HorsesPlayer[]> {
  const count = await ask(dialogue, {
    prompt: "How many people are playing? ",
    position: { kind: "horses-seating", asking: "players" },
    parse: parsePlayerCount,
  });

  const players: HorsesPlayer[] = [];
  while (players.length < count) {
    const name = await ask(dialogue, {
      prompt: "Enter name of player: ",
      position: { kind: "horses-seating", asking: "name" },
      parse: parseName,
    });
    players.push(new HorsesPlayer(name));
  }
  return players;
}

/**
 * Plays one turn, from the first player who is still in the game. It returns
 * the winner's index or, for a tie, `players.length`, which is nobody's.
 *
 * A better score takes the lead, and the rolls that it took become the limit.
 * An equal score makes a tie and leaves the limit alone, and a later player
 * can still beat it. To save the first player from being a special case, the
 * lead starts with a stand-in whose score anybody beats.
 */
export async function playOneRound(
  dialogue: Dialogue,
  players: readonly HorsesPlayer[],
  dice: SelectableDice,
): Promise<number> {
  const names = players.map((player) => player.getName());
  const inGame = [...players.keys()].filter((i) => players[i].isStillInGame());

  let winnerSoFar = new HorsesPlayer();
  let winningIndex = players.length;
  let maxTurns = MAX_ROLLS;
  for (const index of inGame) {
    const player = players[index];
    const turnsTaken = await rollem(dialogue, names[index], dice, maxTurns, {
      names,
      inGame,
      player: index,
      best: winnerSoFar.getScore(),
      tied: index !== inGame[0] && winningIndex === players.length,
    });
    player.scoreIt(dice);
    showScore(dialogue, player);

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

/** Says what a player's go came to. */
export function showScore(dialogue: Dialogue, player: HorsesPlayer): void {
  dialogue.say(`${player.getName()} rolled ${scoreText(player.getScore())}.`);
}

/**
 * Announces the winner of a turn and takes them out of the game.
 *
 * The sample runs differ: the one that starts with two players says `won`, and
 * the others say `won the turn`. We follow both, by how many started.
 */
export function processWinner(
  dialogue: Dialogue,
  winner: HorsesPlayer,
  playersAtStart: number,
): void {
  const won = playersAtStart === 2 ? "won" : "won the turn";
  const score = scoreText(winner.getScore());
  dialogue.say(`${winner.getName()} ${won} with a roll of ${score}.`);
  winner.removeFromGame();
}

/** Names the one player who never won a turn. */
export function showLoser(
  dialogue: Dialogue,
  players: readonly HorsesPlayer[],
): void {
  const index = players.findIndex((player) => player.isStillInGame());
  const name = players[index].getName();
  dialogue.say(`${name} lost the game and has to sign for all the drinks.`, {
    kind: "result",
    value: index,
  });
}
