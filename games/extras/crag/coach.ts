/**
 * The coach for Crag, for Yacht, and for any game that a student makes by
 * changing their rules. `lib/solver/card_solver.ts` does the sums.
 *
 * @module
 */

import {
  type Coach,
  highestFirst,
  type HintFlags,
  keeping,
  type RatedChoice,
} from "../../../lib/coach/coach.ts";
import {
  diceFlag,
  entriesFlag,
  numberFlag,
} from "../../../lib/coach/hint_flags.ts";
import { CardSolver, setOf } from "../../../lib/solver/card_solver.ts";
import { waysToKeep } from "../../../lib/solver/go.ts";
import { UserError } from "../../../lib/user_error.ts";
import { type CardRules, ScoreCard } from "../../score_card.ts";
import { type CardPosition, positionOf } from "./game.ts";
import { answersToKeep } from "./screen.ts";

/** Makes a coach, which solves nothing until it is first asked. */
export function cardCoach(rules: CardRules): Coach<CardPosition> {
  let solved: CardSolver | undefined;
  const solver = (): CardSolver => solved ??= new CardSolver(rules);
  const amount = (points: number): string => points.toFixed(2);
  const exampleDice = [2, 3, 4, 4, 6].slice(-rules.dice).join(" ");
  return {
    covers: ({ kind, game }) => kind === "card" && game === rules.name,
    choices: (position) =>
      position.rethrowsLeft === 0
        ? entryChoices(solver(), position)
        : keepChoices(solver(), position),
    measure: "the points to come, on average",
    amount,
    unit: "points",
    // The same loss in a round, however many choices it has.
    closeCall: 4 / (rules.rethrows + 1),

    situation(position): string {
      const round = rules.entries.length - openIn(position).length + 1;
      const { faces, rethrowsLeft } = position;
      return `Round ${round}, with ${
        faces.join(" ")
      } (rethrows left: ${rethrowsLeft})`;
    },
    player: ({ player = 0 }) => player,
    verdict({ cards, player }, total, cost): string[] {
      const name = cards?.[player!].name ?? "You";
      const [who, whose] = name === "You" ? ["you", "Your"] : [name, "Their"];
      const par = solver().worthOf(solver().allOpen);
      const luck = total - (par - cost);
      return [
        `Perfect play averages ${
          amount(par)
        } points, and ${who} scored ${total}.`,
        `${whose} decisions cost ${amount(cost)}, and luck ${
          luck < 0 ? "cost" : `gave ${who}`
        } ${amount(Math.abs(luck))}.`,
      ];
    },

    hint: {
      example: `--dice "${exampleDice}" --open 1,4,6,7 --rethrows 1`,
      flags: {
        dice: { value: "FACES", help: "The dice on the table" },
        open: { value: "ones,4", help: "The entries still open (all)" },
        rethrows: {
          value: "N",
          help: "Rethrows left; 0 to pick an entry (all)",
        },
      },
      position: (flags) => positionFrom(rules, flags),
    },
  };
}

/** Lists the open entries, counting from 0. */
function openIn({ rows }: CardPosition): number[] {
  return [...rows.keys()].filter((entry) => rows[entry].points === null);
}

function entryChoices(
  solver: CardSolver,
  position: CardPosition,
): RatedChoice[] {
  const open = openIn(position);
  return highestFirst(open.map((entry) => ({
    action: position.rows[entry].name,
    expected: solver.worthOfScoring(setOf(open), entry, position.faces),
    detail: `${position.offers[entry]} of them now`,
    answers: [String(entry + 1)],
  })));
}

function keepChoices(
  solver: CardSolver,
  position: CardPosition,
): RatedChoice[] {
  const { faces, rethrowsLeft } = position;
  const ways = waysToKeep(faces.length);
  const keeps = ways.map((kept) => faces.filter((_, die) => kept[die]));
  const open = setOf(openIn(position));
  const worths = solver.worthsOfKeeping(open, keeps, rethrowsLeft);
  // The first way keeps every die, which gives up any other rethrow too.
  worths[0] = entryChoices(solver, position)[0].expected;

  return highestFirst(ways.map((kept, way) => ({
    action: keeping(keeps[way]),
    expected: worths[way],
    answers: answersToKeep(kept),
    kept,
  })));
}

function positionFrom(rules: CardRules, flags: HintFlags): CardPosition {
  const { dice, rethrows, entries } = rules;
  const faces = diceFlag(flags, dice);
  const left = numberFlag(flags, "rethrows", [0, rethrows], rethrows);
  const all = entries.map((_, index) => index + 1);
  const names = entries.map(({ name }) => name);
  const open = flags.open ? entriesFlag(flags, "open", names) : all;
  if (open.length === 0 || new Set(open).size < open.length) {
    throw new UserError("--open takes at least one entry, and each only once.");
  }

  // What the used entries scored makes no difference to what is still to come.
  const card = new ScoreCard(rules);
  for (const entry of all) if (!open.includes(entry)) card.record(entry, faces);
  return positionOf(card, faces, left);
}
