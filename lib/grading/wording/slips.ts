/**
 * Holds one program's changes of wording against each other, across its suite,
 * and says which stand as slips.
 *
 * @module
 */

import { asWritten } from "../../harness/diff.ts";
import type { Failure, Spot } from "../../harness/failure.ts";
import { matchStretch, splitLines, startOfRow } from "../../harness/match.ts";
import {
  ANY_TEXT,
  type Line,
  type Transcript,
} from "../../harness/transcript.ts";
import { verdictOn } from "../../harness/verdict.ts";
import { clipped } from "../../harness/visible.ts";
import { type Changed, literal } from "./align.ts";
import { type Reading, rewritten, undone } from "./reader.ts";
import { hasLetters, type Vocabulary } from "./vocabulary.ts";

/** A difference in fixed wording. Its text is safe to show on a terminal. */
export interface Slip {
  /** The same for every line, and every student, with this difference. */
  readonly id: string;
  readonly file: string;
  readonly line: number;
  /** Empty for an extra line. */
  readonly expected: string;
  /** Empty for a missing one. */
  readonly printed: string;
  /** The student's own `file:line` that holds this text, or else printed it. */
  readonly source?: string;
  /** Where it is in the program's output, until its source is known. */
  readonly spot?: Spot;
  /** Set if it is a question: how its transcript fails unless a person allows it. */
  readonly orElse?: Failure;
}

/** What is left of a reading once its changes have been weighed. */
export interface Weighed {
  readonly failure?: Failure;
  readonly slips: readonly Slip[];
}

/** An extra sentence is taken for a banner at the start, or if it reads as one. */
const GREETING =
  /\b(welcome|hello|good luck|have fun|playing|bye|goodbye|see you|thanks?|have a)\b/i;

/** Weighs all of a program's readings, and gives the result of each. */
export function weighed(
  readings: readonly Reading[],
  vocabulary: Vocabulary,
): Weighed[] {
  const usage = new Usage(readings, vocabulary);
  return readings.map((reading) => {
    const { original, steps, run, changed } = reading;
    const without = (
      isDropped: (step: Changed) => boolean,
    ): Failure | undefined => {
      const dropped = new Set<unknown>(changed.filter(isDropped));
      const kept = steps.map((each) =>
        each.map((step) => dropped.has(step) ? undone(step) : step)
      );
      return verdictOn(rewritten(original, kept), run, vocabulary.tolerate)
        .failure;
    };
    const refuted = new Set(changed.filter((step) => usage.isAmbiguous(step)));
    const failure = refuted.size > 0 && without((step) => refuted.has(step)) ||
      reading.failure || usage.forbiddenIn(reading);

    const byId = Map.groupBy(
      changed.filter((step) => !refuted.has(step)),
      (step) => usage.idOf(step),
    );
    const slips = [...byId].flatMap(([id, all]): Slip[] => {
      const asked = all.find((step) => !usage.isSure(step));
      const orElse = asked && without((step) => all.includes(step));
      if (asked && !orElse) return [];
      const step = asked ?? all[0];
      const { line, wanted, printed } = step;
      // The step may have been lined up on a run with other dice.
      const stretch = steps.findIndex((each) => each.includes(step));
      const output = run.output[stretch] ?? "";
      const rows = splitLines(output);
      const latest = printed.map(({ text, row }) =>
        vocabulary.shapeOf(rows[row] ?? "") === vocabulary.shapeOf(text)
          ? rows[row]
          : text
      );
      return [{
        id: clipped(id, 400),
        file: original.file,
        line,
        expected: wanted.map((each) => clipped(asWritten(each).trimEnd()))
          .filter(Boolean).join("⏎"),
        printed: latest.map((text) => clipped(text.trimEnd())).join("⏎"),
        orElse,
        spot: printed[0] &&
          { stretch, offset: startOfRow(output, printed[0].row) },
      }];
    });
    const isReworded = steps.flat().some(({ change, line }) =>
      change && line === failure?.line
    ) && failure === reading.failure;
    const notes = ["The expected line is shown in this program's own wording."];
    return {
      failure: isReworded
        ? { ...failure!, notes: [...failure!.notes, ...notes] }
        : failure,
      slips,
    };
  });
}

/** How a program uses each of its own lines. */
class Usage {
  /** For each shape that it prints, the expected shapes that it stands for; "" is none. */
  readonly #meanings = new Map<string, Set<string>>();
  /** What it prints where the suite wants a message, in any words. */
  readonly #messages = new Set<string>();
  /** What it prints where a line is forbidden, after that line. */
  readonly #instead = new Set<string>();
  /** The pairs of lines that it prints one after the other. */
  readonly #neighbours = new Set<string>();
  /** The lines on either side of each extra one. */
  readonly #around = new Map<Line, string>();
  /** The extra lines that open the program, or are prompts. */
  readonly #banners = new Set<string>();
  readonly #ids = new Map<string, string>();

  constructor(readings: readonly Reading[], readonly vocabulary: Vocabulary) {
    for (const reading of readings) {
      reading.changed.forEach((step, n) =>
        this.#noteChange(step, reading.changed[n - 1])
      );
      for (const step of reading.changed) {
        if (step.mayAsk || reading.steps[0]?.includes(step)) {
          this.#banners.add(this.#shapeOf(step.printed));
        }
      }
      if (!reading.failure) this.#noteLines(reading);
    }
  }

  /** A list that is all in the wrong letter case is one slip. */
  idOf({ change }: Changed): string {
    return this.#ids.get(change.id)!;
  }

  /** Says whether one text of the program's stands for two of the suite's. */
  isAmbiguous(step: Changed): boolean {
    const theirs = this.#shapeOf(step.printed);
    return hasLetters(theirs) &&
      (this.#meanings.get(theirs)!.size > 1 ||
        !step.change.sure &&
          this.#instead.has(`${this.#shapeOf(step.wanted)}\0${theirs}`));
  }

  /** An extra line is a banner only if it always comes, and serves as no message. */
  isSure(step: Changed): boolean {
    const theirs = this.#shapeOf(step.printed);
    const mayBeMessage = isExtra(step) && hasLetters(theirs) &&
      (!this.#banners.has(theirs) && !GREETING.test(theirs) ||
        this.#messages.has(theirs) ||
        this.#neighbours.has(this.#around.get(step.lines[0])!));
    return step.change.sure && !mayBeMessage;
  }

  /** Finds a line that a `not` forbids, in the program's own wording of it. */
  forbiddenIn({ reworded, run }: Reading): Failure | undefined {
    const { tolerate } = this.vocabulary;
    const stretches = reworded.stretches.map((stretch, index) => {
      if (!stretch.lines.some(({ not }) => not)) return stretch;
      const { wanted, printed, found } = matchStretch(
        stretch,
        run.output[index],
        tolerate,
      );
      const lines = wanted.flatMap(({ line }, n) => {
        if (!line.not) return [line];
        const passed: Line[] = [];
        for (const { key } of printed.slice(found[n])) {
          const meanings = this.#meanings.get(this.vocabulary.shapeOf(key));
          const isIt = line.text === key ||
            meanings?.has(this.vocabulary.shapeOf(line.text));
          if (isIt) return [...passed, { ...line, text: key }];
          if (!meanings?.has("")) break;
          passed.push(literal(key, line.number));
        }
        return [line];
      });
      return { ...stretch, lines };
    });
    return verdictOn({ ...reworded, stretches }, run, tolerate).failure;
  }

  #shapeOf(lines: readonly { text: string }[]): string {
    return this.vocabulary.shapeOf(lines.map(({ text }) => text).join(" "));
  }

  #noteChange(step: Changed, previous?: Changed): void {
    const { change, line, wanted, printed } = step;
    const isInList = change.isCase && previous?.change.isCase &&
      previous.line === line - 1;
    if (!this.#ids.has(change.id)) {
      this.#ids.set(change.id, isInList ? this.idOf(previous) : change.id);
    }
    const theirs = this.#shapeOf(printed);
    const meanings = this.#meanings.get(theirs) ?? new Set();
    this.#meanings.set(theirs, meanings.add(this.#shapeOf(wanted)));
  }

  #noteLines({ reworded, run }: Reading): void {
    const { tolerate } = this.vocabulary;
    for (const [index, stretch] of reworded.stretches.entries()) {
      if (!stretch.lines.some(isOpen)) continue;
      const { wanted, printed, found } = matchStretch(
        stretch,
        run.output[index],
        tolerate,
      );
      for (const [n, { line }] of wanted.entries()) {
        if (!isOpen(line)) continue;
        const theirs = this.#shapeOf([printed[found[n]]]);
        if (line.not) this.#instead.add(`${this.#shapeOf([line])}\0${theirs}`);
        else this.#messages.add(theirs);
      }
    }
    const all = inOrder(reworded);
    const shapes = all.map((line) =>
      line.gap ? undefined : this.#shapeOf([line])
    );
    for (const [n, line] of all.entries()) {
      const [before, own, after] = [shapes[n - 1], shapes[n], shapes[n + 1]];
      if (own && after) this.#neighbours.add(`${own}\0${after}`);
      if (before && after) this.#around.set(line, `${before}\0${after}`);
    }
  }
}

function isExtra({ wanted }: Changed): boolean {
  return wanted.every(({ text }) => text === "");
}

function isOpen({ not, text }: Line): boolean {
  return Boolean(not) || text.trim() === "" && text.includes(ANY_TEXT);
}

/** Lists what is printed and typed. An answer goes with the line that it follows. */
function inOrder({ stretches }: Transcript): Line[] {
  return stretches.flatMap(({ lines, input }) => {
    const said = lines.filter(({ gap, text }) => gap || text !== "");
    const answer = `${
      said.at(-1)?.text ?? ""
    }<<${input?.text?.toLowerCase()}>>`;
    return input ? [...said, literal(answer, input.line)] : said;
  });
}
