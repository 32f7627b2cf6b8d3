/**
 * Finds text that differs from run to run whatever the dice are, such as a time
 * or an object's address.
 *
 * @module
 */

import type { Page, Spot } from "../../dice/page.ts";
import type { Rerunner, Trace } from "../../dice/trace.ts";

/** Addresses hold still while one process is asked again. */
const PASSING =
  /(?<=(?:\[[A-Z]|[A-Z][\w$]*;?)@)[\da-f]{1,8}(?![\w.])|\b0x[\da-f]{8,}\b/g;

/** A clock that is set moves by less than a millisecond at a time, which may not show. */
const PASSING_WITH_CLOCK = new RegExp(
  `${PASSING.source}|(?<=\\d:\\d\\d:\\d\\d)\\.\\d+`,
  "g",
);

/** Lists the spots of a run that vary by themselves. */
export async function varyingSpots(
  rerunner: Rerunner,
  base: Trace,
): Promise<Spot[]> {
  const others = [await rerunner.vary(base, []), await rerunner.vary(base, [])];
  return base.run.output.flatMap((_, stretch) =>
    base.page.lines(stretch).flatMap((line, row) => {
      const spans = [
        ...line.text.matchAll(
          rerunner.script.setup?.clock ? PASSING_WITH_CLOCK : PASSING,
        ),
      ]
        .map((found) => ({
          start: found.index,
          end: found.index + found[0].length,
        }));
      const again = others.map(({ page }) =>
        page.lineFor(base.page, { stretch, row })
      );
      for (const [n, token] of line.tokens.entries()) {
        if (
          !again.some((other) => other && other.tokens[n]?.text !== token.text)
        ) continue;
        // The whole of a word or a decimal goes, since any part of it may vary.
        const start = line.text.lastIndexOf(" ", token.start) + 1;
        const isAligned = again.every((other) =>
          other?.tokens.length === line.tokens.length
        );
        const end = isAligned
          ? `${line.text} `.indexOf(" ", token.end)
          : line.text.length;
        if (
          !spans.some((span) =>
            span.start <= token.start && token.end <= span.end
          )
        ) {
          spans.push({ start, end });
        }
      }
      return spans
        .filter((span) =>
          !spans.some((wide) =>
            wide !== span && wide.start <= span.start && span.end <= wide.end
          )
        )
        .map((span) => ({ stretch, row, ...span }));
    })
  );
}

/** Makes the function that gives a run's whole text, less what varies by itself. */
export function steadyText(
  base: Page,
  varying: readonly Spot[],
): (trace: Trace) => string {
  return ({ run, page }) => {
    if (varying.length === 0) return run.output.join("\n\n");
    const cut = new Map(
      varying.toReversed().map((spot) => {
        const fields = base.lines(spot.stretch)[spot.row].text.slice(
          0,
          spot.start,
        ).split(" ");
        return [
          `${spot.stretch} ${page.rowFor(base, spot)}`,
          fields.length - 1,
        ];
      }),
    );
    return run.output.map((_, stretch) =>
      page.lines(stretch).map((line, row) =>
        line.text.split(" ").slice(0, cut.get(`${stretch} ${row}`)).join(" ")
      ).join("\n")
    ).join("\n\n");
  };
}
