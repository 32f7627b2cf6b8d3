/**
 * The quick way to throw what a pasted run shows. Most draws show as a number of
 * their own, and a call's table then sets a whole stretch of them in two runs,
 * where a search takes several for each.
 *
 * @module
 */

import { matchStretch } from "../../transcript/match.ts";
import { nextState, USUAL_SEED } from "../../transcript/run.ts";
import type { Choice } from "../../dice/choices.ts";
import { cellOf, outcomeIn } from "../../dice/grid.ts";
import { movers, otherwise } from "../../dice/influence.ts";
import { Gauge, type Reader } from "../../dice/measure.ts";
import { isWhole, type Spot, TextLine } from "../../dice/page.ts";
import type { Pairing } from "../../dice/pairing.ts";
import type { Table } from "../../dice/table.ts";
import { order } from "../../dice/target.ts";
import type { Change, Trace } from "../../dice/trace.ts";

/** How often a call is looked at before it is left to the search. */
const MAX_LOOKS = 4;

/** A run, and its choices that can be nothing else, since each shows. */
export interface Thrown {
  readonly trace: Trace;
  readonly pinned: ReadonlySet<string>;
}

/** A number of a run, and the one that the pasted run has in its place. */
interface Figure {
  readonly spot: Spot;
  readonly wanted: string;
}

export class ShownDice {
  readonly #tables = new Map<string, Table>();
  readonly #looks = new Map<string, number>();
  #state = USUAL_SEED;

  /** Gives the table of a choice's call, if that has shown a number of its own. */
  tableOf({ site, count }: Choice): Table | undefined {
    return this.#tables.get(`${site} ${count}`);
  }

  /** Puts right the numbers of a run's last stretch, as far as tables can. */
  async throwFor(pairing: Pairing, from: Thrown): Promise<Thrown> {
    const { rerunner, target } = pairing;
    const { trace, pinned } = from;
    const since = trace.choices.findLast(({ key }) => pinned.has(key))?.stretch;
    const last = trace.run.output.length - 1;
    const open = trace.choices.filter(({ key, stretch, deck }) =>
      !deck && !pinned.has(key) && (stretch > (since ?? -1) || stretch === last)
    );
    const figures = open.length > 0 ? figuresOf(pairing, trace) : [];
    if (figures.length === 0) return from;
    await this.#learn(pairing, trace, open, figures);

    const fed = await this.#feeds(pairing, trace, open, figures);
    const changes = [...fed].flatMap(([choice, { spot, wanted }]): Change[] => {
      const outcome = this.tableOf(choice)!.outcomeFor(wanted);
      return outcome && wanted !== trace.page.textAt(spot)
        ? [[choice, outcome]]
        : [];
    });
    const next = changes.length > 0
      ? await rerunner.vary(trace, changes)
      : trace;
    const lead = target.lead(next, trace);
    if (lead < 0) return from;

    const { at } = target.progressOf(next);
    const right = [...fed].filter(([choice, { spot, wanted }]) =>
      order([spot.stretch, spot.row, spot.start], [
          at.stretch,
          at.row,
          at.start,
        ]) < 0 &&
      this.tableOf(choice)!.textFor(next.at(choice) ?? choice) === wanted
    );
    const thrown = {
      trace: next,
      pinned: pinned.union(new Set(right.map(([{ key }]) => key))),
    };
    // Other dice may have led to other lines, with dice of their own.
    const isOver = lead === 0 ||
      next.choices.every((choice) => trace.at(choice)) &&
        figuresOf(pairing, next).every(({ spot, wanted }) =>
          next.page.textAt(spot) === wanted
        );
    return isOver ? thrown : await this.throwFor(pairing, thrown);
  }

  /** Changes all the choices at once, and knows each by the two numbers that it gives. */
  async #feeds(
    { rerunner }: Pairing,
    trace: Trace,
    open: readonly Choice[],
    figures: readonly Figure[],
  ): Promise<Map<Choice, Figure>> {
    const fed = new Map<Choice, Figure>();
    const taken = new Set<string>();
    const known = open.filter((choice) => this.tableOf(choice));
    if (known.length === 0) return fed;
    const pairs = known.map((choice) => {
      const table = this.tableOf(choice)!;
      const others = table.shown.filter(([cell]) =>
        cell !== cellOf(table.grid, choice)
      );
      const start = this.#state = nextState(this.#state);
      const pairFor = (n: number): string =>
        `${table.textFor(choice)} ${others[(start + n) % others.length][1]}`;
      const n = Math.max(0, others.findIndex((_, n) => !taken.has(pairFor(n))));
      taken.add(pairFor(n));
      const outcome = outcomeIn(
        table.grid,
        others[(start + n) % others.length][0],
      );
      return { choice, outcome, pair: pairFor(n) };
    });
    const { page } = await rerunner.vary(
      trace,
      pairs.map(({ choice, outcome }) => [choice, outcome]),
    );
    const byPair = Map.groupBy(pairs, ({ pair }) => pair);
    for (const figure of figures) {
      const { spot } = figure;
      const alike = byPair.get(
        `${trace.page.textAt(spot)} ${page.read(trace.page, spot)?.text}`,
      );
      if (alike?.[0] && trace.isBefore(alike[0].choice, spot)) {
        fed.set(alike.shift()!.choice, figure);
      }
    }
    return fed;
  }

  /** Measures each new call, and keeps its table if it shows a number of its own. */
  async #learn(
    { rerunner }: Pairing,
    trace: Trace,
    open: readonly Choice[],
    figures: readonly Figure[],
  ): Promise<void> {
    const changedIn = ({ page }: Trace): Spot | undefined =>
      figures.find(({ spot }) =>
        (page.read(trace.page, spot)?.text ?? trace.page.textAt(spot)) !==
          trace.page.textAt(spot)
      )?.spot;
    for (
      const [name, group] of Map.groupBy(
        open,
        ({ site, count }) => `${site} ${count}`,
      )
    ) {
      const looks = this.#looks.get(name) ?? 0;
      if (this.#tables.has(name) || looks >= MAX_LOOKS) continue;
      this.#looks.set(name, looks + 1);
      const { value: choice } = await movers(
        rerunner,
        trace,
        group.slice(0, 12),
        (other) => Boolean(changedIn(other)),
        { ways: 1 },
      ).next();
      if (!choice) continue;
      const gauge = new Gauge(rerunner, trace, choice);
      const spot = changedIn(await gauge.run(otherwise([choice], 0)[0][1]));
      if (!spot) continue;

      const read: Reader = ({ page }) => page.read(trace.page, spot);
      const others = open.filter((each) =>
        each !== choice && trace.isBefore(each, spot)
      );
      let isAlone = true;
      for (const way of others.length > 0 ? [0, 1, 2] : []) {
        isAlone &&=
          read(await rerunner.vary(trace, otherwise(others, way)))?.text ===
            trace.page.textAt(spot);
      }
      const grid = isAlone && await gauge.grid(read, [6]);
      const table = grid && await gauge.table(grid, read);
      const texts = table ? table.shown.map(([, text]) => text) : [];
      if (
        table && !table.isPatchy && texts.length > 1 &&
        new Set(texts).size === texts.length
      ) {
        this.#tables.set(name, table);
      } else this.#looks.set(name, looks + MAX_LOOKS / 2);
    }
  }
}

/** Lists the numbers of a run's last stretch, as far as its words are the pasted ones. */
function figuresOf({ target }: Pairing, trace: Trace): Figure[] {
  const stretch = trace.run.output.length - 1;
  const match = matchStretch(
    target.transcript.stretches[stretch],
    trace.run.output[stretch],
    target.tolerate,
  );
  const figures: Figure[] = [];
  for (const [n, { key, line }] of match.wanted.entries()) {
    if (line.gap && n >= match.wantedAt) break;
    if (line.gap) continue;
    const printed =
      match.printed[match.found[n] ?? match.printedAt + n - match.wantedAt];
    if (!printed) break;
    const { tokens } = new TextLine(key);
    for (
      const [at, { text, start, end }] of new TextLine(printed.key).tokens
        .entries()
    ) {
      const wanted = tokens[at]?.text;
      if (isWhole(text) && isWhole(wanted)) {
        figures.push({
          spot: { stretch, row: printed.row, start, end },
          wanted,
        });
      } else if (text !== wanted && n >= match.wantedAt) return figures;
    }
  }
  return figures;
}
