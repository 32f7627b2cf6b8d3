/**
 * Tells what was drawn and typed on the way to a line of a transcript.
 *
 * @module
 */

import { textOf, type Transcript } from "../../transcript/transcript.ts";
import { clipped, quoted } from "../../transcript/visible.ts";

const [MAX_TURNS, MAX_IN_TURN] = [6, 10];

/** Gives a sentence such as `drew 6 3 4; typed "n" "y"`, or nothing. */
export function historyOf(
  { marks, stretches }: Transcript,
  upTo: number,
  tellsSecrets: boolean = true,
): string | undefined {
  const events = [
    ...marks.filter(({ line, hidden }) =>
      line < upTo && (tellsSecrets || !hidden)
    ).map((mark) => ({
      order: mark.stretch,
      verb: mark.hidden ? "drew in secret" : "drew",
      text: clipped(textOf(mark), 30),
    })),
    ...stretches.flatMap(({ input }, index) =>
      input && input.line < upTo
        ? [{ order: index + 0.5, verb: "typed", text: typing(input.text) }]
        : []
    ),
  ].sort((a, b) => a.order - b.order);

  const turns: { verb: string; texts: string[] }[] = [];
  for (const { verb, text } of events) {
    if (turns.at(-1)?.verb !== verb) turns.push({ verb, texts: [] });
    turns.at(-1)!.texts.push(text);
  }
  // A secret matters for as long as its game lasts.
  const secret = turns.findLast(({ verb }) => verb === "drew in secret");
  const told = turns.map((turn, n) => {
    if (n < turns.length - MAX_TURNS && turn !== secret) return "…";
    const { verb, texts } = turn;
    const cut = texts.length > MAX_IN_TURN ? ["…"] : [];
    return [verb, ...cut, ...texts.slice(-MAX_IN_TURN)].join(" ");
  });
  return told.filter((text, n) => text !== "…" || told[n - 1] !== "…")
    .join("; ") || undefined;
}

function typing(text: string | null): string {
  return text === null ? "(end of input)" : quoted(text);
}
