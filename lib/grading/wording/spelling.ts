/**
 * A misspelt word in a program's list shows in whichever line draws it, and makes
 * the draw look wrong even where another word comes up.
 *
 * @module
 */

import {
  A_DRAW,
  type Line,
  type Mark,
  textOf,
  type Transcript,
} from "../../harness/transcript.ts";
import type { Verdict } from "../../harness/verdict.ts";
import { type Changed, literal } from "./align.ts";
import { idOf } from "./reword.ts";
import { isTypo } from "./tokens.ts";

export class Spelling {
  /** The program's word for each of the suite's that it misspells. */
  readonly #words = new Map<string, string>();

  /** Takes up a faulty draw whose words are the marked ones but for typos. */
  learnFrom({ faulty }: Verdict): boolean {
    const [ours, theirs] = [
      new Set(faulty?.mark.words),
      new Set(faulty?.texts),
    ];
    const strays = [...theirs.difference(ours)];
    const pairs = [...ours.difference(theirs)].map((word) =>
      [
        word,
        strays.find((stray) => isTypo(word.toLowerCase(), stray.toLowerCase())),
      ] as const
    );
    const isNew = pairs.length > 0 && pairs.length === strays.length &&
      pairs.every(([word, stray]) => stray && !this.#words.has(word));
    for (const [word, stray] of isNew ? pairs : []) {
      this.#words.set(word, stray!);
    }
    return isNew;
  }

  /** Gives a transcript that draws the program's words, and a change for each of those. */
  appliedTo(transcript: Transcript): [Transcript, Changed[]] {
    const changed = [...this.#words].flatMap(([ours, theirs]): Changed[] => {
      const line = transcript.marks.find(({ words }) => words?.includes(ours))
        ?.line;
      const printed = [{ text: theirs, key: theirs, row: -1 }];
      const change = { id: idOf([[ours, theirs]]), sure: true };
      return line
        ? [{
          wanted: [literal(ours, line)],
          lines: [literal(theirs, line)],
          printed,
          line,
          change,
        }]
        : [];
    });
    if (changed.length === 0) return [transcript, []];

    const marks = new Map(transcript.marks.map((mark): [Mark, Mark] => [
      mark,
      {
        ...mark,
        words: mark.words?.map((word) => this.#words.get(word) ?? word),
      },
    ]));
    const respelt = (line: Line): Line => {
      const own = line.marks.map((mark) => marks.get(mark)!);
      const next = own.values();
      return {
        ...line,
        marks: own,
        text: line.template.replaceAll(
          A_DRAW,
          () => textOf(next.next().value!),
        ),
      };
    };
    const stretches = transcript.stretches.map((stretch) => ({
      ...stretch,
      lines: stretch.lines.map(respelt),
    }));
    return [{ ...transcript, stretches, marks: [...marks.values()] }, changed];
  }
}
