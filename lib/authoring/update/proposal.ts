/**
 * What one run of the model would make of a transcript.
 *
 * @module
 */

import { headingIn } from "../../transcript/files.ts";
import type { Run } from "../../transcript/run.ts";
import type { Tolerance } from "../../transcript/tolerances.ts";
import { ANY_TEXT, type Transcript } from "../../transcript/transcript.ts";
import { quoted } from "../../transcript/visible.ts";
import type { Spot } from "../../dice/page.ts";
import { carry, type Carrying } from "./carry.ts";
import { editsIn, type Wording } from "./edits.ts";
import type { Marked } from "./rewrite.ts";

/** The transcript that is being brought up to date, and what has been learned. */
export interface Subject extends Carrying {
  readonly transcript: Transcript;
  readonly tolerate: readonly Tolerance[];
  readonly known: Wording;
}

export interface Proposed extends Marked {
  readonly stretch: number;
  /** Set if the dice may not have been the transcript's, by the look of the text. */
  readonly isDoubtful: boolean;
  /** Set if it cannot be made without losing a mark. */
  readonly problem?: string;
}

/** Gives the edits for one stretch of a run, and how great they are. */
export function weigh(
  { transcript, source, tolerate, known }: Subject,
  { output }: Run,
  index: number,
): ReturnType<typeof editsIn> {
  const end = source.findLastIndex((line) => line.trim() !== "") + 2;
  return editsIn(
    transcript.stretches[index],
    output[index],
    end,
    tolerate,
    known,
  );
}

/** Lists the edits as far as the run went. The `varying` spots are left open. */
export function propose(
  subject: Subject,
  run: Run,
  varying: readonly Spot[],
  reorders: boolean,
): Proposed[] {
  const { stretches, marks } = subject.transcript;
  let isDoubtful = false;
  return run.output.flatMap((_, stretch): Proposed[] => {
    const { edits } = weigh(subject, run, stretch) ?? {};
    if (!edits) {
      const at = stretches[stretch].lines[0].number;
      const problem =
        "Too many lines have changed between two inputs. Record this one again.";
      return [{ at, stretch, marks: [], unshown: [], isDoubtful, problem }];
    }
    const { carried, lost } = carry(edits, subject, reorders);
    isDoubtful ||= lost.length > 0 || carried.some(({ isOff }) => isOff);
    const byEdit = Map.groupBy(carried, ({ edit }) => edit);
    const isShort = (): boolean => {
      const [made, marked] = [run.draws, marks].map((all) =>
        all.filter((each) => each.stretch <= stretch).length
      );
      return made < marked;
    };

    return edits.map((edit) => {
      const own = byEdit.get(edit) ?? [];
      const unshown = lost.filter(([, from]) => from === edit).map(([piece]) =>
        piece
      );
      const wild = varying.filter((spot) =>
        spot.stretch === stretch &&
        spot.row === edit.row &&
        own.every(({ start, end }) => end < spot.start || spot.end < start)
      ).map(({ start, end }) => ({
        start,
        end,
        edit,
        piece: { text: ANY_TEXT, written: "[..]" },
      }));
      const range = unshown.find(({ between }) => between) ??
        own.find(({ piece, isOff }) => isOff && piece.between)?.piece;
      const file = headingIn(edit.text ?? "") ??
        headingIn(edit.old?.text ?? "");
      const problem = file
        ? `The model ${
          file.kind === "no"
            ? "no longer writes"
            : "has changed what it does with"
        } ${quoted(file.path)}. Record this one again.`
        : edit.old?.not
        ? `The model now prints ${
          quoted(edit.old.text)
        } here, or nothing, which this line forbids.`
        : range
        ? `The model no longer prints a number ${range.written} here. Change the range, or record this one again.`
        : unshown.length > 0 && isShort()
        ? `The model draws differently: it no longer makes the draw ${
          unshown[0].written
        }.`
        : undefined;
      return {
        ...edit,
        stretch,
        marks: [...own, ...wild],
        unshown,
        isDoubtful,
        problem,
      };
    });
  });
}
