/**
 * Recognises a loop that draws in each round and goes on for too long.
 *
 * @module
 */

import { anyOf } from "../../transcript/tokens.ts";
import { normalise } from "../../transcript/tolerances.ts";
import { clipped } from "../../transcript/visible.ts";
import type { Choice } from "../choices.ts";
import type { DrawFault } from "./fault.ts";
import { TextLine } from "../page.ts";
import type { Pairing } from "../pairing.ts";
import type { Target } from "../target.ts";
import type { Trace } from "../trace.ts";

/**
 * Finds that a run first differs by printing one more round: a line like two
 * earlier ones, after the same draws, where the transcript has no more of them.
 * With `stray`, the round is one that prints only for some outcomes of that draw.
 */
export function overrunFault(
  { target, profile }: Pairing,
  trace: Trace,
  stray?: Choice,
): DrawFault | undefined {
  const { difference, at, line } = target.progressOf(trace);
  if (!difference || line === "") return undefined;
  const shapeOf = shaperFor(target);
  const shape = shapeOf(line);
  const { match, stretch } = difference;
  const isDue = [
    ...match.wanted.slice(match.wantedAt).map(({ line }) => line),
    ...target.transcript.stretches[stretch + 1]?.lines ?? [],
  ].some(({ text }) => shapeOf(normalise(text, target.tolerate)) === shape);
  if (isDue) return undefined;

  const like = trace.run.output.flatMap((_, stretch) =>
    trace.page.lines(stretch).flatMap((each, row) =>
      shapeOf(each.text) === shape ? [{ stretch, row }] : []
    )
  );
  const now = like.findIndex(({ stretch, row }) =>
    stretch === at.stretch && row === at.row
  );
  if (now < 2) return undefined;
  const sitesFor = (n: number): string[] =>
    trace.before(like[n]).slice(trace.before(like[n - 1]).length).map((
      { site },
    ) => site);
  const [earlier, latest] = [sitesFor(now - 1), sitesFor(now)];
  const site = stray?.site ?? latest[0];
  const isRound = latest[0] === earlier[0] && latest.includes(site);
  if (!isRound || profile.excused.has(site)) return undefined;

  const rounds = stray ? 1 : like.length - now;
  const times = rounds === 1 ? "once" : `${rounds} times`;
  const where = site ? ` at ${clipped(site)}` : "";
  return {
    shownBy: trace,
    cause: `The loop ran ${times} more than it should.`,
    clue: "extra-round",
    site: site || undefined,
    note:
      `It draws again${where} after the transcript's last round. Check the test that ends the loop.`,
  };
}

/** Makes the function that writes every number and drawn word of a line alike. */
function shaperFor(target: Target): (line: string) => string {
  const lists = new Set(
    target.transcript.marks.map((mark) => target.wordsOf(mark)),
  );
  const drawn = new RegExp(
    anyOf([...lists].flatMap((list) => list ?? [])),
    "gu",
  );
  return (line) => new TextLine(line.replace(drawn, "0")).shape;
}
