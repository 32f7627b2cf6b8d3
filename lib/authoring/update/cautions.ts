/**
 * Says what deserves a second look after an update.
 *
 * @module
 */

import { hasLetters } from "../../transcript/tokens.ts";
import { ANY_TEXT, type Line } from "../../transcript/transcript.ts";
import { quoted, visible } from "../../transcript/visible.ts";
import { isOpen } from "../../judge/classify/lines.ts";
import { gistOf, type LineEdit } from "./edits.ts";
import { newRows, type Revision } from "./rewrite.ts";

type Became = Pick<LineEdit, "old" | "text">;

/** Lists the places, each as `file:line: why`, where a test may have been weakened. */
export function cautions(revisions: readonly Revision[]): string[] {
  const keyOf = ({ text }: Line): string => text.trim().toLowerCase();
  const expected = revisions.flatMap(linesOf).filter(({ not }) => !not);
  const edited = revisions.flatMap(({ edits }) => edits).flatMap(({ old }) =>
    old ?? []
  );
  const gone = new Set(edited.map(keyOf)).difference(
    new Set(expected.map(keyOf)),
  );
  const merged = mergers(revisions);

  return revisions.flatMap((revision) => {
    const { transcript: { file }, edits, rows } = revision;
    const found: string[] = [];
    for (const edit of edits) {
      for (const why of reasonsToLookAt(edit, merged.has(edit))) {
        const before = newRows(rows).filter(({ line }) => line < edit.at);
        found.push(`${file}:${before.length + 1}: ${why}`);
      }
    }
    for (const line of linesOf(revision)) {
      if (!line.not || !gone.has(keyOf(line))) continue;
      const why = `This forbids ${
        quoted(line.text)
      }, which the model now words differently.`;
      found.push(`${file}:${line.number}: ${why}`);
    }
    return found;
  });
}

function* reasonsToLookAt(
  { old, text = "", isGuess, unshown }: LineEdit,
  isMerged: boolean,
): Generator<string> {
  const was = old && quoted(old.text.replaceAll(ANY_TEXT, "[..]"));
  const is = quoted(text);
  if (isGuess) {
    yield was
      ? `${was} is gone. If it was only reworded, a ... now covers it, so put the new words in.`
      : `${is} was added beside a line that may be in any words. See that they are the right way round.`;
  }
  for (const { written } of unshown) {
    yield `${visible(written)} no longer shows, so it is now a secret draw.`;
  }
  if (isMerged) {
    yield `${was} became ${is}, which the model also says in another case. See that the outcome was meant to change.`;
  }
}

function linesOf({ transcript }: Revision): Line[] {
  return transcript.stretches.flatMap(({ lines }) => lines);
}

/**
 * Finds the lines that became one which other lines were already, or more often
 * became. That is another outcome, as after a secret's range has moved.
 */
function mergers(revisions: readonly Revision[]): Set<Became> {
  const all = revisions.flatMap((revision): Became[] => {
    const now = newRows(revision.rows);
    const kept = linesOf(revision).filter(({ number }) =>
      now[number - 1]?.sign === " "
    );
    return [...kept.map((old) => ({ old, text: old.text })), ...revision.edits];
  }).filter(({ old, text = "" }) => old && !isOpen(old) && hasLetters(text));
  const byNew = Map.groupBy(all, ({ text }) => gistOf(text));
  return new Set([...byNew].flatMap(([gist, alike]) => {
    const byOld = Map.groupBy(alike, ({ old }) => gistOf(old!.text));
    const usual = byOld.get(gist) ??
      byOld.values().reduce((a, b) => b.length > a.length ? b : a);
    return [...byOld.values()].filter((each) => each !== usual).flat();
  }));
}
