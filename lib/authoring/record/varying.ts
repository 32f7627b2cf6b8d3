/**
 * Finds text that differs from run to run whatever the dice are, such as a time
 * or an object's address.
 *
 * @module
 */

import type { PageSpot, Span, TextLine } from "../../dice/page.ts";
import type { Rerunner, Trace } from "../../dice/trace.ts";

/** Addresses hold still while one process is asked again. */
const PASSING =
  /(?<=(?:\[[A-Z]|[A-Z][\w$]*;?)@)[\da-f]{1,8}(?![\w.])|\b0x[\da-f]{8,}\b/g;

/** A clock that is set moves by less than a millisecond at a time, which may not show. */
export const PASSING_WITH_CLOCK = new RegExp(
  `${PASSING.source}|(?<=\\d:\\d\\d:\\d\\d)\\.\\d+`,
  "g",
);

/** What varies by itself in one run. */
export interface Varying {
  readonly spots: readonly PageSpot[];
  /** Gives another run's whole text, with each line cut off where it starts to vary. */
  textOf(trace: Trace): string;
}

export async function findVarying(
  rerunner: Rerunner,
  base: Trace,
): Promise<Varying> {
  const others = [await rerunner.vary(base, []), await rerunner.vary(base, [])];
  const passing = rerunner.script.setup?.clock ? PASSING_WITH_CLOCK : PASSING;
  const spots = base.run.output.flatMap((_, stretch) =>
    base.page.lines(stretch).flatMap((line, row) => {
      const at = { stretch, row };
      const again = others.map(({ page }) => page.lineFor(base.page, at));
      return spansIn(line, again, passing).map((span) => ({ ...at, ...span }));
    })
  );

  const textOf = ({ run, page }: Trace): string => {
    if (spots.length === 0) return run.output.join("\n\n");
    const texts = run.output.map((_, n) =>
      page.lines(n).map(({ text }) => text)
    );
    for (const spot of spots) {
      const [lines, row] = [texts[spot.stretch], page.rowFor(base.page, spot)];
      if (!lines?.[row]) continue;
      const { text } = base.page.lines(spot.stretch)[spot.row];
      const steady = text.slice(0, spot.start).split(" ").length - 1;
      lines[row] = lines[row].split(" ", steady).join(" ");
    }
    return texts.map((lines) => lines.join("\n")).join("\n\n");
  };
  return { spots, textOf };
}

/** Lists the parts of a line that are `passing`, or are not the same `again`. */
function spansIn(
  { text, tokens }: TextLine,
  again: readonly (TextLine | undefined)[],
  passing: RegExp,
): Span[] {
  const holds = (wide: Span, { start, end }: Span): boolean =>
    wide.start <= start && end <= wide.end;
  const isAligned = again.every((each) =>
    each?.tokens.length === tokens.length
  );
  let spans = [...text.matchAll(passing)].map(({ index, 0: found }) => (
    { start: index, end: index + found.length }
  ));
  for (const [n, token] of tokens.entries()) {
    const varies = again.some((each) =>
      each && each.tokens[n]?.text !== token.text
    );
    if (!varies || spans.some((span) => holds(span, token))) continue;
    // The whole of a word or a decimal goes, since any part of it may vary.
    const word = {
      start: text.lastIndexOf(" ", token.start) + 1,
      end: isAligned ? `${text} `.indexOf(" ", token.end) : text.length,
    };
    spans = [...spans.filter((span) => !holds(word, span)), word];
  }
  return spans;
}
