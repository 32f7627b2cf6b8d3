/**
 * Says what deserves a second look after an update.
 *
 * @module
 */

import { quoted, visible } from "../../transcript/visible.ts";
import { isOpen } from "../../judge/lines.ts";
import { type Edit, wordingOf } from "./edits.ts";
import { newRows, type Revision } from "./rewrite.ts";

/** Lists the places, each as `file:line: why`, where a test may have been weakened. */
export function cautions(revisions: readonly Revision[]): string[] {
  const linesOf = ({ transcript }: Revision) =>
    transcript.stretches.flatMap(({ lines }) => lines);
  const gist = (text: string): string => text.trim().toLowerCase();
  const expected = new Set(
    revisions.flatMap(linesOf).flatMap(({ not, text }) =>
      not ? [] : [gist(text)]
    ),
  );
  const gone = new Set(
    revisions.flatMap(({ edits }) => edits).flatMap(({ old }) =>
      old ? [gist(old.text)] : []
    ),
  ).difference(expected);

  const merged = mergers(revisions);

  return revisions.flatMap((revision) => {
    const { transcript: { file }, edits, rows } = revision;
    const at = (old: number): string =>
      `${file}:${
        rows.filter(({ sign, line }) => sign !== "-" && line < old).length + 1
      }`;
    return [
      ...edits.flatMap(({ at: line, old, text, isGuess, unshown }) => [
        ...!isGuess ? [] : [
          old
            ? `${at(line)}: ${
              quoted(old.text.replaceAll("\n", "[..]"))
            } is gone. If it was only reworded, a ... now covers it, so put the new words in.`
            : `${at(line)}: ${
              quoted(text!)
            } was added beside a line that may be in any words. See that they are the right way round.`,
        ],
        ...unshown.map(({ written }) =>
          `${at(line)}: ${
            visible(written!)
          } no longer shows, so it is now a hidden draw.`
        ),
      ]),
      ...edits.filter((edit) => merged.has(edit)).map((
        { at: line, old, text },
      ) =>
        `${at(line)}: ${quoted(old!.text)} became ${
          quoted(text!)
        }, which the model also says in another case. See that the outcome was meant to change.`
      ),
      ...linesOf(revision).filter(({ not, text }) =>
        not && gone.has(gist(text))
      ).map(({ number, text }) =>
        `${file}:${number}: This forbids ${
          quoted(text)
        }, which the model now words differently.`
      ),
    ];
  });
}

/**
 * Finds the lines that became one which other lines were already, or more often
 * became. That is another outcome, as after a secret's range has moved.
 */
function mergers(revisions: readonly Revision[]): Set<Edit> {
  const changes = revisions.flatMap(({ edits, rows, transcript }): Edit[] => {
    const now = newRows(rows);
    const kept = transcript.stretches.flatMap(({ lines }) => lines)
      .filter(({ number }) => now[number - 1]?.sign === " ")
      .map((old) => ({ at: old.number, old, text: old.text }));
    return [...kept, ...edits];
  }).filter(({ old, text }) =>
    old && !isOpen(old) && /\p{L}/u.test(text ?? "")
  );
  const byNew = Map.groupBy(changes, ({ text }) => wordingOf({ text }));
  return new Set(
    byNew.values().flatMap((alike) => {
      const isKept = ([{ old, text }]: Edit[]): number =>
        +(wordingOf({ text: old!.text }) === wordingOf({ text }));
      return [...Map.groupBy(alike, wordingOf).values()]
        .sort((a, b) => isKept(b) - isKept(a) || b.length - a.length)
        .slice(1).flat();
    }),
  );
}
