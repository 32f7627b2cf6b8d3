/**
 * Where secrets do not repeat, a draw may be from the whole range or from what is
 * left of it, whichever the transcript says.
 *
 * @module
 */

import { sizeOf } from "../../transcript/run.ts";
import type { Mark } from "../../transcript/transcript.ts";
import { areTogether, type Choice } from "../choices.ts";
import { upTo } from "../decks.ts";
import type { Pairing } from "../pairing.ts";
import { order } from "../target.ts";

/** The other sizes that a draw may have. */
export interface Leeway {
  readonly sizes: readonly number[];
  /** Set if its own call has drawn before, and so has been seen at its full size. */
  readonly isSameCall?: boolean;
  /** How many of its values other secrets hold, which it may throw away. */
  readonly held: number;
}

/** `choices` are all those that stand for hidden marks. */
export function leewayOf(
  { profile, target: { transcript: { marks } } }: Pairing,
  mark: Mark,
  choice: Choice,
  choices: readonly Choice[],
): Leeway {
  const size = sizeOf(mark);
  const alike = marks.filter((each) => profile.areAlike(each, mark));
  const beside = alike.filter(({ stretch }) => stretch === mark.stretch);
  const earlier = choices.filter((each) =>
    order([each.stretch, each.ordinal], [choice.stretch, choice.ordinal]) <
      0 &&
    (each.site === choice.site || areTogether(each, choice))
  );
  const taken = earlier.length +
    alike.filter(({ hidden, line }) => !hidden && line < mark.line).length;
  // Two dice differ too often for that to mean anything.
  const areApart = (size > 6 || beside.length > 2) &&
    new Set(beside.map(({ value }) => value)).size === beside.length;
  const fewer = upTo(areApart ? taken : 0).map((n) => size - 1 - n);
  // The model itself may have drawn from what was left.
  const more = marks.slice(0, marks.indexOf(mark)).reverse()
    .filter((each, n) =>
      each.hidden && each.line === mark.line - 1 - n &&
      sizeOf(each) === size + 1 + n
    )
    .map(sizeOf);
  const isSameCall = more.length > 0 ||
    earlier.some(({ site }) => site === choice.site);
  const held = areApart ? beside.length - 1 : 0;
  return { sizes: [...fewer, ...more], isSameCall, held };
}
