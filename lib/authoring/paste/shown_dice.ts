/**
 * The quick way to throw what a pasted run shows. Most draws show as a number of
 * their own, and a call's table then sets a whole stretch of them in two runs,
 * where a search takes several for each.
 *
 * @module
 */

import { matchStretch } from "../../transcript/match.ts";
import type { Choice } from "../../dice/choices.ts";
import { feeders } from "../../dice/influence.ts";
import { Gauge, type Reader } from "../../dice/measure.ts";
import { isWhole, type PageSpot, TextLine } from "../../dice/page.ts";
import type { Pairing } from "../../dice/pairing.ts";
import type { Table } from "../../dice/table.ts";
import { order } from "../../dice/target.ts";
import type { DrawChange, Rerunner, Trace } from "../../dice/trace.ts";

/** How often a call is looked at before it is left to the search. */
const MAX_LOOKS = 2;

/** A run, and its choices that can be nothing else, since each shows. */
export interface Thrown {
  readonly trace: Trace;
  readonly pinned: ReadonlySet<string>;
}

/** A number of a run, and the one that the pasted run has in its place. */
interface Figure {
  readonly spot: PageSpot;
  readonly wanted: string;
}

export class ShownDice {
  readonly #tables = new Map<string, Table>();
  readonly #looks = new Map<string, number>();

  /** Gives the table of a choice's call, if that has shown a number of its own. */
  readonly tableOf = (choice: Choice): Table | undefined =>
    this.#tables.get(callOf(choice));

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
    await this.#learn(rerunner, trace, open, figures);

    const fed = await feeders(rerunner, trace, open, figures, this.tableOf);
    // A draw that shows twice goes by its first showing.
    const shown = new Map(
      [...fed].reverse().map(([figure, choice]) => [choice, figure]),
    );
    const changes = [...shown].flatMap(
      ([choice, { spot, wanted }]): DrawChange[] => {
        const outcome = this.tableOf(choice)!.outcomeFor(wanted);
        const isWrong = trace.page.textAt(spot) !== wanted;
        return outcome && isWrong ? [[choice, outcome]] : [];
      },
    );
    const next = changes.length > 0
      ? await rerunner.vary(trace, changes)
      : trace;
    const lead = target.lead(next, trace);
    if (lead < 0) return from;

    const { at } = target.progressOf(next);
    const right = new Set(pinned);
    for (const [choice, { spot, wanted }] of shown) {
      const isBehind =
        order([last, spot.row, spot.start], [at.stretch, at.row, at.start]) < 0;
      const text = this.tableOf(choice)!.textFor(next.at(choice) ?? choice);
      if (isBehind && text === wanted) right.add(choice.key);
    }
    const thrown = { trace: next, pinned: right };
    // Other dice may have led to other lines, with dice of their own.
    const isOver = lead === 0 ||
      next.choices.every((choice) => trace.at(choice)) &&
        figuresOf(pairing, next).every(({ spot, wanted }) =>
          next.page.textAt(spot) === wanted
        );
    return isOver ? thrown : await this.throwFor(pairing, thrown);
  }

  /** Measures each new call, and keeps its table if it shows a number of its own. */
  async #learn(
    rerunner: Rerunner,
    trace: Trace,
    open: readonly Choice[],
    figures: readonly Figure[],
  ): Promise<void> {
    const fresh = new Set<string>();
    for (const call of new Set(open.map(callOf))) {
      const looks = (this.#looks.get(call) ?? 0) + 1;
      this.#looks.set(call, looks);
      if (looks <= MAX_LOOKS && !this.#tables.has(call)) fresh.add(call);
    }
    if (fresh.size === 0) return;
    const fed = await feeders(rerunner, trace, open, figures);
    for (const [{ spot }, choice] of fed) {
      if (!fresh.delete(callOf(choice))) continue;
      const gauge = new Gauge(rerunner, trace, choice);
      const read: Reader = ({ page }) => page.read(trace.page, spot);
      const grid = await gauge.grid(read, [6]);
      const table = grid && await gauge.table(grid, read);
      if (!table || table.isPatchy || table.shown.length < 2) continue;
      if (table.ways.length < table.shown.length) continue;
      this.#tables.set(callOf(choice), table);
    }
  }
}

function callOf({ site, count }: Choice): string {
  return `${site} ${count}`;
}

/** Lists the numbers of a run's last stretch, as far as its words are the pasted ones. */
function figuresOf({ target }: Pairing, { run, page }: Trace): Figure[] {
  const stretch = run.output.length - 1;
  const { wanted, printed, found, wantedAt, printedAt } = matchStretch(
    target.transcript.stretches[stretch],
    run.output[stretch],
    target.tolerate,
  );
  const figures: Figure[] = [];
  for (const [n, { key, line }] of wanted.entries()) {
    if (line.gap && n < wantedAt) continue;
    const row = printed[found[n] ?? printedAt + n - wantedAt]?.row;
    if (line.gap || row === undefined) break;
    const { tokens } = new TextLine(key);
    for (const [at, token] of page.lines(stretch)[row].tokens.entries()) {
      const pasted = tokens[at]?.text;
      if (isWhole(token.text) && isWhole(pasted)) {
        figures.push({ spot: { ...token, stretch, row }, wanted: pasted });
      } else if (token.text !== pasted && n >= wantedAt) return figures;
    }
  }
  return figures;
}
