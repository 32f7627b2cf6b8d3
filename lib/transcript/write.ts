/**
 * Writes a run down as a transcript.
 *
 * @module
 */

import { asString, headingIn, writeGiven } from "./files.ts";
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

/** Goes before a message, and is the only mark of no length that shares its line. */
export const STDERR = "{{stderr}} ";

/** Text that would be read as a mark, or that a file should not hold raw. */
const NEEDS_QUOTING = /\{\{|[{<]$|<<|\[\.\.\]|^\.\.\.\s*$|[^\P{C}\t]|\ufffd/u;

/** Writes a run, the inputs that it was given and its draws. */
export function writeTranscript(
  header: Record<string, string>,
  run: Run,
  inputs: readonly (string | null)[],
  placements: readonly Placement[],
  given: Readonly<Record<string, string>> = {},
): string {
  const lines = ["---"];
  for (const [key, value] of Object.entries(header)) {
    lines.push(`${key}: ${value}`);
  }
  const status = statusOf(run.ending);
  if (status) lines.push(`status: ${status}`);
  lines.push("---");

  for (const [path, text] of Object.entries(given)) {
    lines.push(writeGiven(path, text));
  }
  const start = lines.length;

  const messages = (run.messages ?? [])
    .filter(({ stretch, offset }) => offset < run.output[stretch]?.length)
    .map((spot) => ({ ...spot, mark: STDERR, length: 0 }));
  const byStretch = Map.groupBy(
    [...messages, ...placements],
    ({ stretch }) => stretch,
  );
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
  else if (lines.slice(start).every((line) => /^(\{\{hidden.*)?$/.test(line))) {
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
      if (length === 0 && mark !== STDERR) lines.push(mark);
      else {
        line += plain(output.slice(at, offset)) + mark;
        at = offset + length;
      }
    }
    const rest = output.slice(at, end);
    line +=
      rest === found[1] && /^(written|no)$/.test(headingIn(rest)?.kind ?? "")
        ? rest
        : plain(rest);
    if (found[2] === "") return [...lines, line];
    lines.push(line.trimEnd());
  }
  return lines;
}

/** Writes text so that none of it is read as a mark. */
export function plain(text: string): string {
  return NEEDS_QUOTING.test(text) ? asString(text) : text;
}
