/**
 * What all of a program's runs show of each line that the suite expects: whether it
 * is ever printed, whether it is ever right, and what else its wording stands for.
 *
 * @module
 */

import { headingIn, sectionsOf } from "../../transcript/files.ts";
import { matchStretch, splitLines } from "../../transcript/match.ts";
import type { Run } from "../../transcript/run.ts";
import type { Line, Transcript } from "../../transcript/transcript.ts";
import { verdictOn } from "../compare/verdict.ts";
import { clipped } from "../../transcript/visible.ts";
import { gravityOf } from "../fault.ts";
import type { Finding } from "./findings.ts";
import { isOpen } from "../classify/lines.ts";
import { type Reading, runsOf } from "../repair/reading.ts";
import type { Roles } from "../classify/roles.ts";

/** How many of the lines that a run printed are looked through. */
const MAX_LINES = 5000;

/** Lists the lines of a transcript that expect anything. */
export function linesOf({ stretches }: Transcript): Line[] {
  return stretches.flatMap(({ lines }) => lines)
    .filter((line) => !line.gap && !headingIn(line.text))
    .filter((line) => isOpen(line) || line.text.trim() !== "");
}

export class Evidence {
  readonly #names = new Map<Line, string>();
  /** A line of a file is not printed by a program that never writes that file. */
  readonly #files = new Map<Line, string>();
  readonly #written: Set<string>;
  readonly #printed = new Set<string>();
  readonly #right = new Set<string>();
  /** The lines that the program has printed just as the suite has them. */
  readonly #exact = new Set<string>();
  /** The shapes of the lines that it has printed where nothing was wrong with them. */
  readonly #usual = new Set<string>();
  /** The suite's lines that each of the program's own wordings stands for. */
  readonly #meanings = new Map<string, Set<string>>();

  constructor(readonly readings: readonly Reading[], readonly roles: Roles) {
    this.#written = new Set(
      readings.flatMap(runsOf).flatMap(({ written = [] }) => written),
    );
    for (const reading of readings) this.#note(reading);
    for (const reading of readings) {
      const { findings, stop, run } = reading;
      if (findings.some(({ kind }) => kind === "doubt")) continue;
      const wrong = new Set(findings.map(({ shape }) => shape));
      for (const shape of stop === undefined ? this.#shapesIn(run) : []) {
        if (!wrong.has(shape)) this.#usual.add(shape);
      }
      for (
        const shape of runsOf(reading).flatMap((run) => this.#shapesIn(run))
      ) {
        for (const name of this.#meanings.get(shape) ?? [shape]) {
          this.#printed.add(name);
        }
      }
    }
  }

  #shapesIn({ output }: Run): string[] {
    return [...new Set(output.flatMap(splitLines).slice(0, MAX_LINES))]
      .map((text) => this.roles.vocabulary.shapeOf(text.slice(0, 1000)));
  }

  nameOf(line: Line): string {
    return this.#names.get(line) ?? this.roles.vocabulary.shapeOf(line.text);
  }

  isEverPrinted(line: Line): boolean {
    const file = this.#files.get(line);
    return this.#printed.has(this.nameOf(line)) &&
      (!file || this.#written.has(file));
  }

  isNeverSaved(line: Line): boolean {
    return this.#files.has(line) && !this.isEverPrinted(line);
  }

  isEverRight(line: Line): boolean {
    return this.#right.has(this.nameOf(line));
  }

  /** Says whether the program does elsewhere just what a finding says that it does not. */
  isAgainstHabit({ wanted: [line], shape }: Finding): boolean {
    return Boolean(line) && this.#exact.has(this.nameOf(line)) ||
      Boolean(shape) && this.#usual.has(shape!);
  }

  /** Says whether most runs have a finding like this one. */
  isCommon({ id }: Finding): boolean {
    const { readings } = this;
    return readings.filter(({ findings }) =>
      findings.some((each) => each.id === id)
    )
      .length > Math.max(1, readings.length / 2);
  }

  isMessage(line: Line): boolean {
    return this.roles.isMessage(this.nameOf(line));
  }

  isOneOff(line: Line): boolean {
    return this.roles.isOneOff(this.nameOf(line));
  }

  /** Gives a reading's findings, with its wording held against that of the others. */
  weighed(reading: Reading): Finding[] {
    const weighed = reading.findings.map((finding): Finding => {
      const { kind, isPlain, shape, wanted: [line] } = finding;
      if (gravityOf({ kind }) !== "slip" || isPlain || !line) return finding;
      const name = this.nameOf(line);
      // A program that has the suite's words for it means something else by these.
      const asked: Finding = this.#exact.has(name)
        ? { ...finding, kind: "question" }
        : finding;
      if (!this.isMessage(line)) {
        // The suite may show only one of a moment's messages.
        return this.roles.isPreamble(name) || name.includes("0")
          ? finding
          : asked;
      }
      const meanings = [...this.#meanings.get(shape!) ?? []];
      const isOfTwo = meanings.filter((each) =>
        this.roles.isMessage(each)
      ).length > 1;
      if (isOfTwo || this.#exact.has(name) && this.#usual.has(shape!)) {
        const links = [...meanings, shape].map((each) => `line ${each}`);
        return { ...finding, kind: "wrong-message", id: shape!, links };
      }
      return asked;
    });
    return [...weighed, ...this.#forbiddenIn(reading)].sort((a, b) =>
      a.line - b.line
    );
  }

  /** Finds the lines that a `not` forbids, in the program's own wording of them. */
  *#forbiddenIn(
    { transcript, run, stop = Infinity }: Reading,
  ): Generator<Finding> {
    const { vocabulary, vocabulary: { tolerate } } = this.roles;
    for (const [index, stretch] of transcript.stretches.entries()) {
      if (!stretch.lines.some(({ not, number }) => not && number < stop)) {
        continue;
      }
      const { wanted, printed, found } = matchStretch(
        stretch,
        run.output[index] ?? "",
        tolerate,
      );
      for (const [n, { line }] of wanted.entries()) {
        if (!line.not || found[n] === undefined) continue;
        const { key } = printed[found[n]];
        const [name, shape] = [line.text, key].map((text) =>
          vocabulary.shapeOf(text)
        );
        if (shape === name || !this.#meanings.get(shape)?.has(name)) continue;
        const lines = stretch.lines.map((each) =>
          each === line ? { ...line, text: key } : each
        );
        const stricter = {
          ...transcript,
          stretches: transcript.stretches.with(index, { ...stretch, lines }),
        };
        yield {
          kind: "wrong-message",
          id: name,
          line: line.number,
          stretch: index,
          wanted: [line],
          sides: {
            expected: `(anything but ${clipped(line.text)})`,
            printed: clipped(key),
          },
          links: [`line ${name}`],
          run,
          failure: () => verdictOn(stricter, run, tolerate).failure!,
          unrepaired: () => stricter,
        };
      }
    }
  }

  #note({ original, findings, stop = Infinity }: Reading): void {
    const byLine = Map.groupBy(
      findings.flatMap((finding) =>
        finding.wanted.map(({ number }) => ({ number, finding }))
      ),
      ({ number }) => number,
    );
    const [, ...files] = sectionsOf(
      original.stretches.at(-1)!.lines,
      ({ text }) => text,
    );
    for (const [{ text }, ...lines] of files) {
      const { path } = headingIn(text)!;
      const given = new Set(splitLines(original.given?.[path] ?? ""));
      for (const line of lines) {
        if (!given.has(line.text)) this.#files.set(line, path);
      }
    }
    for (const line of linesOf(original)) {
      const name = this.roles.nameOf(line, original);
      this.#names.set(line, name);
      const own = byLine.get(line.number)?.map(({ finding }) => finding) ?? [];
      for (const { kind, shape } of own) {
        if (gravityOf({ kind }) !== "slip" || !shape) continue;
        this.#meanings.set(
          shape,
          (this.#meanings.get(shape) ?? new Set()).add(name),
        );
      }
      if (line.number >= stop) continue;
      const worse = own.filter(({ kind }) =>
        gravityOf({ kind }) !== "slip" && kind !== "detail" && kind !== "order"
      );
      if (own.length === 0) this.#exact.add(name);
      if (worse.length === 0) this.#right.add(name);
      if (worse.every(({ kind }) => kind === "wrong-value")) {
        this.#printed.add(name);
      }
    }
  }
}
