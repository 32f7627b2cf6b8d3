/**
 * Writes a run down as a transcript.
 *
 * @module
 */

import type { Range, Run } from "./run.ts";

/** Where and how one draw is to be marked. */
export interface Placement {
  readonly value: number;
  readonly range: Range;
  readonly stretch: number;
  /** Where in the stretch's output it shows or, if hidden, was drawn. */
  readonly offset: number;
  readonly hidden: boolean;
}

/** Text that would be read as a mark, or that a file should not hold raw. */
const NEEDS_QUOTING = /\{\{|[{<]$|<<|\[\.\.\]|^\.\.\.\s*$|[^\P{C}\t]|\ufffd/u;

/** Writes a run, the inputs that it was given and its draws. */
export function writeTranscript(
  header: Record<string, string>,
  run: Run,
  inputs: readonly (string | null)[],
  placements: readonly Placement[],
): string {
  const lines = ["---"];
  for (const [key, value] of Object.entries(header)) {
    lines.push(`${key}: ${value}`);
  }
  lines.push("---");

  const byStretch = Map.groupBy(placements, ({ stretch }) => stretch);
  for (const [stretch, output] of run.output.entries()) {
    for (const line of markedLines(output, byStretch.get(stretch) ?? [])) {
      lines.push(line);
    }
    const prompt = lines.pop()!;
    const input = inputs[stretch];
    if (stretch < run.output.length - 1) {
      const typed = input === null ? "{{end of input}}" : `<<${plain(input)}>>`;
      lines.push(prompt + typed);
    } else if (prompt.trim() !== "") lines.push(prompt.trimEnd());
  }
  if (run.ending.kind !== "finished") lines.push("...");
  // A run in which nothing happened still needs a line to say so.
  else if (
    lines.findLast((line) => !/^(\{\{hidden.*)?$/.test(line)) === "---"
  ) {
    lines.push('{{""}}');
  }
  return `${lines.join("\n")}\n`;
}

function markedLines(output: string, placements: Placement[]): string[] {
  const queue = placements.toSorted((a, b) =>
    b.offset - a.offset ||
    placements.indexOf(b) - placements.indexOf(a)
  );
  const lines: string[] = [];
  for (const found of output.matchAll(/([^\r\n]*)(\r\n?|\n|$)/g)) {
    const end = found.index + found[1].length;
    let [line, at] = ["", found.index];
    while (queue.length > 0 && queue.at(-1)!.offset <= end) {
      const { value, range, offset, hidden } = queue.pop()!;
      const isDie = range.low === 1 && range.high === 6;
      const draw = `${value} in ${range.low}..${range.high}`;
      if (hidden) {
        lines.push(`{{hidden ${draw}}}`);
      } else {
        line += `${plain(output.slice(at, offset))}{{${isDie ? value : draw}}}`;
        at = offset + String(value).length;
      }
    }
    line += plain(output.slice(at, end));
    if (found[2] === "") return [...lines, line];
    lines.push(line.trimEnd());
  }
  return lines;
}

function plain(text: string): string {
  if (!NEEDS_QUOTING.test(text)) return text;
  const escape = (unit: string): string =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = JSON.stringify(text)
    .replace(
      /[\p{C}\ufffd]/gu,
      (found) => found.split("").map(escape).join(""),
    );
  return `{{${json}}}`;
}
