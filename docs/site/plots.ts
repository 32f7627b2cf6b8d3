/**
 * The plots of the best-play chapter, from what the solvers compute.
 *
 * @module
 */

import { TARGET } from "../../games/calculator21.ts";
import { movesToGo } from "../../games/extras/calculator21/coach.ts";
import { tableFor } from "../../games/extras/horses/solver.ts";
import { CRAG } from "../../games/crag.ts";
import { YACHT } from "../../games/yacht.ts";
import { sum } from "../../games/faces.ts";
import type { CardRules } from "../../games/score_card.ts";
import { spreadOf } from "../../lib/solver/spread.ts";
import { type Chart, svgOf } from "./chart.ts";

function range(from: number, to: number, step: number = 1): number[] {
  const length = Math.floor((to - from) / step) + 1;
  return Array.from({ length }, (_, n) => from + n * step);
}

function scores(rules: CardRules): Chart {
  const spread = [...spreadOf(rules)].sort(([a], [b]) => a - b);
  const mean = sum(spread.map(([total, chance]) => total * chance));
  return {
    title: `Perfect ${rules.name} averages ${mean.toFixed(2)} points`,
    x: { title: "Final score", ticks: range(0, 250, 50) },
    y: { title: "Share of games", ticks: range(0, 2, 0.5), unit: "%" },
    bars: spread.map(([total, chance]) => [total, 100 * chance]),
  };
}

function moves(): Chart {
  return {
    title: `Perfect Calculator 21 averages ${movesToGo(0).toFixed(2)} moves`,
    x: { title: "Total so far", ticks: range(0, TARGET, 3) },
    y: { title: "Moves to go", ticks: range(0, 8, 2) },
    lines: [{ points: range(0, TARGET).map((at) => [at, movesToGo(at)]) }],
  };
}

function seats(): Chart {
  return {
    title: "In Horses, the last seat loses most",
    x: { title: "Seat", ticks: range(1, 6) },
    y: { title: "Chance of losing", ticks: range(0, 70, 10), unit: "%" },
    lines: range(2, 6).map((players) => ({
      label: `${players} players`,
      points: tableFor(players).losing.map((risk, n) => [n + 1, 100 * risk]),
    })),
  };
}

/** Gives each plot's SVG, under its path. */
export function plots(): Record<string, string> {
  return {
    "docs/course/plots/calculator21.svg": svgOf(moves()),
    "docs/course/plots/crag.svg": svgOf(scores(CRAG)),
    "docs/course/plots/yacht.svg": svgOf(scores(YACHT)),
    "docs/course/plots/horses.svg": svgOf(seats()),
  };
}
