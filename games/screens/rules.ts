/**
 * What a newcomer is told about each game: a line, and a page.
 *
 * @module
 */

/** A game's name, a line about it, and its rules in 18 lines at most. */
export interface Guide {
  /** The name on the screen. */
  readonly name: string;
  /** What sort of game it is. */
  readonly about: string;
  /** How to play. */
  readonly rules: string;
}

/** The guides, under the names that `play` takes. */
export const GUIDES: Readonly<Record<string, Guide>> = {
  elimination: {
    name: "Elimination",
    about: "Bring a five-digit number to zero in four steps",
    rules: `ELIMINATION

You are given a five-digit number, and have four steps to make it exactly 0.
A step is one of these:

  - 80    Subtract any number from 0 to 99.
  / 50    Divide by a number from 1 to 99 that goes in exactly.

For example, from 20580:  - 80 is 20500,  / 50 is 410,  / 41 is 10,  - 10 is 0.

Every starting number can be won. A step that is not allowed costs nothing.`,
  },
  calculator21: {
    name: "Calculator 21",
    about: "Add and subtract dice to land on exactly 21",
    rules: `CALCULATOR 21

Your total starts at 0. Each move throws two dice. Pick one of them, and add it
to your total or subtract it.

You win when the total is exactly 21. You may go past it and come back. The
fewer moves you take, the better.`,
  },
  crag: {
    name: "Crag",
    about: "Three dice, one rethrow, thirteen ways to score",
    rules: `CRAG

In each of 13 rounds, throw three dice. Keep any, and throw the rest once more.
Then score the dice in one open entry, even if that gives 0. Each entry is used
once. Aim for the highest total.

  Ones to Sixes     The sum of the dice that show that face
  Odd Straight      20 for 1 3 5
  Even Straight     20 for 2 4 6
  Low Straight      20 for 1 2 3
  High Straight     20 for 4 5 6
  Three of a kind   25
  Thirteen          26 for a sum of 13 with no pair
  Crag              50 for a sum of 13 with a pair`,
  },
  yacht: {
    name: "Yacht",
    about: "Five dice, two rethrows, twelve ways to score",
    rules: `YACHT

In each of 12 rounds, throw five dice. Twice, you may keep any and throw the
rest again. Then score the dice in one open entry, even if that gives 0. Each
entry is used once. Aim for the highest total.

  Ones to Sixes     The sum of the dice that show that face
  Little Straight   15 for 1 2 3 4 5
  Big Straight      20 for 2 3 4 5 6
  Full House        The sum of all five, for three of one face, two of another
  Four of a Kind    The sum of four dice that match
  Choice            The sum of any five dice
  Yacht             50 for five alike`,
  },
  horses: {
    name: "Horses",
    about: "A bar game: the last one in pays (alone: add --bots 2)",
    rules: `HORSES

In a turn, everyone who is still in rolls five dice. The best score is safe and
drops out; if it is tied, nobody does. The last player left buys the drinks.

A score is your largest group of matching dice, and 1s are wild: 5 6 3 5 1 is
three 5s. More dice beat fewer, and then the higher face wins.

The first player may roll three times, keeping any dice between rolls. Whoever
holds the best score sets the limit: stand after one roll, and the others get
only one. You may stand early only when you have beaten the best score.

The good-luck number is the seed of the dice.`,
  },
};
