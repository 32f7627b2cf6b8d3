/**
 * Writes a run down as a transcript.
 *
 * @module
 */

import { type Range, type Run, statusOf } from "./run.ts";

/** One mark, and where it goes. */
export interface Placement {
  /** The mark as it is written, such as `{{4}}`. */
  readonly mark: string;
  readonly stretch: number;
  /** Where in the stretch's output it shows or, if hidden, was drawn. */
  readonly offset: number;
  /** How much of the output it stands for. With 0, it gets a line of its own. */
  readonly length: number;
}

/** Places the mark for a drawn number. */
export function numberPlacement(
  value: number,
  { low, high }: Range,
  { stretch, offset }: Pick<Placement, "stretch" | "offset">,
  hidden: boolean,
): Placement {
  const draw = `${value} in ${low}..${high}`;
  const shown = low === 1 && high === 6 ? value : draw;
  const mark = `{{${hidden ? `hidden ${draw}` : shown}}}`;
  return { mark, stretch, offset, length: hidden ? 0 : String(value).length };
}

/** Writes arguments as the header's `args` holds them. */
export function writeArguments(args: readonly string[]): string {
  return args.map((word) =>
    /^[^\s"'“‘\p{C}]+$/u.test(word) ? word : JSON.stringify(word)
  ).join(" ");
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
  const status = statusOf(run.ending);
  if (status) lines.push(`status: ${status}`);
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
  if (status === undefined) lines.push("...");
  // A run in which nothing happened still needs a line to say so.
  else if (
    lines.findLast((line) => !/^(\{\{hidden.*)?$/.test(line)) === "---"
  ) {
    lines.push('{{""}}');
  }
  return `${lines.join("\n")}\n`;
}

function markedLines(output: string, placements: Placement[]): string[] {
  const queue = placements.toSorted((a, b) => a.offset - b.offset).reverse();
  const lines: string[] = [];
  for (const found of output.matchAll(/([^\r\n]*)(\r\n?|\n|$)/g)) {
    const end = found.index + found[1].length;
    let [line, at] = ["", found.index];
    while (queue.length > 0 && queue.at(-1)!.offset <= end) {
      const { mark, offset, length } = queue.pop()!;
      if (length === 0) lines.push(mark);
      else {
        line += plain(output.slice(at, offset)) + mark;
        at = offset + length;
      }
    }
    line += plain(output.slice(at, end));
    if (found[2] === "") return [...lines, line];
    lines.push(line.trimEnd());
  }
  return lines;
}

/** Writes text so that none of it is read as a mark. */
export function plain(text: string): string {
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
