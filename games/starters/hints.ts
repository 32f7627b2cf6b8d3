/**
 * Each task's hints. They are questions, and serve any language.
 *
 * @module
 */

const CARD = [
  "Which lines come once a game, which once a round, and which once a die?",
  "A round shows the card, throws, asks what to keep, and asks for an entry. Is there a function for each?",
  "If a die is kept, should anything random happen to it?",
  "An entry can be used and still score 0. How does the card tell that from an open one?",
];

/** The hints, by task. */
export const HINTS: Readonly<Record<string, readonly string[]>> = {
  menu: [
    "How many times is the menu shown? What is the only thing that stops it?",
    "If you turn the answer into a capital first, how many comparisons are left?",
    "The menu and both play-again questions each want one letter from a list. Could one method ask all three?",
    "A game is always played once before the question is asked. Which kind of loop tests at the end?",
    "For P to keep the starting value, who must remember it: the game, or its caller?",
  ],
  elimination: [
    "What are the smallest and largest numbers that have five digits?",
    "If you take off the first character and trim the rest, what should be left of `- 80` and of `/41`?",
    "What does the remainder of an exact division equal? What must you rule out before you ask?",
    "Should a refused line use up a step? Where must the count change, if not?",
    "There are two ways for the game to end. Does your loop test both?",
  ],
  calculator21: [
    "What must a die remember between one call and the next?",
    "If you look at a die twice, should the face change?",
    "Can your die show 1? Can it show 6? Can it show anything else?",
    "The sample run reaches 23 and goes on. What exactly ends the loop?",
    "After a refused line, are the dice thrown again? Has a move been made?",
  ],
  crag: [
    "Can you score three faces without reading or printing anything?",
    "5 1 3 is an Odd Straight. How can you compare faces so that their order does not matter?",
    "6 6 1 and 6 4 3 both make 13. What tells them apart?",
    ...CARD,
  ],
  yacht: [
    "If you knew how many dice show each face, which entries would be easy?",
    "Four of a Kind scores 8 for 2 2 2 3 2. Which die was left out?",
    "What did Crag write three times that a loop over an array can write once?",
    "May a die that was kept at the first chance be thrown at the second?",
    ...CARD,
  ],
  horses: [
    "Can you get the pair, the dice and the player right before writing any of the game?",
    "If you count each face in an array, which counter must be left out when you look for the biggest group?",
    "1 2 2 6 6 scores three 6s. As you go up through the faces, should an equal count take over?",
    "Four 2s beat three 6s. When do the pips matter at all?",
    "What must be true of the kept dice when a new player picks them up?",
    "What three things change when a player takes the lead? Which of them change on a tie?",
  ],
};
