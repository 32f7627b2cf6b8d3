/**
 * The coach for Horses. `solver.ts` does the sums.
 *
 * @module
 */

import {
  type Coach,
  type HintFlags,
  keeping,
  lowestFirst,
  type RatedChoice,
} from "../../../lib/coach/coach.ts";
import { diceFlag, numberFlag } from "../../../lib/coach/hint_flags.ts";
import { waysToKeep } from "../../../lib/solver/go.ts";
import { UserError } from "../../../lib/user_error.ts";
import { MAX_ROLLS } from "../../horses/horses.ts";
import {
  beats,
  type Score,
  scoreOf,
  scoreText,
} from "../../horses/horses_player.ts";
import { DICE } from "../../horses/selectable_dice.ts";
import { type HorsesPosition, MAX_COACHED_PLAYERS } from "./game.ts";
import { answersToKeep } from "./screen.ts";
import { SCORES, tableFor } from "./solver.ts";

function choices(position: HorsesPosition): RatedChoice[] {
  const { asking, standing, faces, rollsTaken, maxTurns } = position;
  const { inGame, player, best, tied } = standing;
  if (inGame.length > MAX_COACHED_PLAYERS) return [];
  const table = tableFor(inGame.length);
  const turn = { seat: inGame.indexOf(player), best, limit: maxTurns, tied };

  const ways = asking === "roll" ? [position.kept] : waysToKeep(DICE);
  const keeps = ways.map((kept) => faces.filter((_, die) => kept[die]));
  const risks = rollsTaken < maxTurns
    ? table.risksOfKeeping(turn, keeps, rollsTaken)
    : [];
  if (asking === "roll") {
    return [{ action: "roll", expected: risks[0], answers: [""] }];
  }

  const all: RatedChoice[] = risks.map((expected, way) => ({
    action: keeping(keeps[way]),
    expected,
    answers: answersToKeep(position, ways[way]),
    kept: ways[way],
  }));
  const score = scoreOf(faces);
  if (asking === "finished" && (beats(score, best) || all.length === 0)) {
    all.unshift({
      action: `stand on ${scoreText(score)}`,
      expected: table.riskOfStopping(turn, score, rollsTaken),
      answers: ["Yes"],
    });
  }
  return lowestFirst(all);
}

function amount(chance: number): string {
  return `${(100 * Math.max(0, chance)).toFixed(1)}%`;
}

/** Its `expected` is the chance of losing the game, from 0 to 1. */
export const COACH: Coach<HorsesPosition> = {
  covers: ({ kind }) => kind === "horses",
  choices,
  measure: "the chance of buying the drinks",
  amount,
  noAdvice:
    `The coach can help once ${MAX_COACHED_PLAYERS} players or fewer are left.`,
  closeCall: 0.1,

  situation({ faces, rollsTaken, standing: { best } }): string {
    const against = best.count === 0 ? "" : `, with ${scoreText(best)} to beat`;
    return `Roll ${rollsTaken} was ${faces.join(" ")}${against}`;
  },
  player: ({ standing }) => standing.player,
  verdict({ standing: { names, inGame, player } }, loser, cost): string[] {
    const par = tableFor(inGame.length).losing[inGame.indexOf(player)];
    const outcome = player === loser ? "lost" : "was safe";
    return [
      `${names[player]} ${outcome}. With perfect play, this seat loses ${
        amount(par)
      } of games.`,
      ...cost < 0.0005
        ? []
        : [`Poorer choices added ${amount(cost)} to that risk.`],
    ];
  },
  contrast: (chosen, best) =>
    `"${chosen.action}" loses ${
      amount(chosen.expected)
    } of the time; "${best.action}" only ${amount(best.expected)}.`,

  hint: {
    example: '--dice "2 2 5 1 6" --players 3 --seat 2 --beat "3 5s" --limit 2',
    flags: {
      dice: { value: "FACES", help: "The dice on the table" },
      players: { value: "N", help: "How many are still in the game (2)" },
      seat: { value: "N", help: "Your place among them (1)" },
      beat: { value: '"3 5s"', help: "The best score so far, after seat 1" },
      tied: { help: "More than one player has that score" },
      limit: { value: "N", help: `The rolls allowed (${MAX_ROLLS})` },
      roll: { value: "N", help: "Which of your rolls this is (1)" },
    },
    position: positionFrom,
  },
};

function positionFrom(flags: HintFlags): HorsesPosition {
  const players = numberFlag(flags, "players", [2, MAX_COACHED_PLAYERS], 2);
  const seat = numberFlag(flags, "seat", [1, players], 1);
  const limit = numberFlag(flags, "limit", [1, MAX_ROLLS], MAX_ROLLS);
  if (seat === 1 && (flags.beat || limit < MAX_ROLLS)) {
    throw new UserError(
      `Seat 1 has ${MAX_ROLLS} rolls and no score to beat. Which --seat is yours?`,
    );
  }
  if (flags.tied && seat < 3) {
    throw new UserError("Nobody can have tied before seat 3.");
  }

  const inGame = [...new Array(players).keys()];
  const best = seat === 1 ? { count: 0, pips: 0 } : scoreToBeat(flags);
  const tied = Boolean(flags.tied);
  return {
    kind: "horses",
    asking: "finished",
    standing: { names: [], inGame, player: seat - 1, best, tied },
    faces: diceFlag(flags, DICE),
    kept: [],
    rollsTaken: numberFlag(flags, "roll", [1, limit], 1),
    maxTurns: limit,
  };
}

function scoreToBeat({ beat }: HintFlags): Score {
  const [, count, pips] = String(beat).match(/^\s*(\d)\D+(\d)\D*$/) ?? [];
  if (!count) {
    throw new UserError('After seat 1, give the best score, as --beat "3 5s".');
  }
  const score = SCORES.find((each) => scoreText(each) === `${count} ${pips}s`);
  if (score) return score;
  throw new UserError(`With 1s wild, no roll scores ${count} ${pips}s.`);
}
