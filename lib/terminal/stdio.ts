/**
 * Standard input and output as text. `node:process` would do this too, but
 * loading it takes longer than all the rest of starting a game.
 *
 * @module
 */

/** Thrown when whoever was reading the output has gone. */
export class OutputClosed extends Error {}

/** Thrown for Ctrl-C, where it comes as a key and not as a signal. */
export class Interrupted extends Error {}

const encoder = new TextEncoder();

/** Writes all of the text, now. */
export function write(
  text: string,
  stream: Pick<typeof Deno.stdout, "writeSync"> = Deno.stdout,
): void {
  const bytes = encoder.encode(text);
  try {
    for (let at = 0; at < bytes.length;) {
      at += stream.writeSync(bytes.subarray(at));
    }
  } catch (error) {
    // A closed pipe, or a terminal that has been hung up (EIO).
    const gone = error instanceof Deno.errors.BrokenPipe ||
      String(error).includes("os error 5");
    throw gone ? new OutputClosed() : error;
  }
}

/** Writes a line to standard output. */
export function print(line: string = ""): void {
  write(`${line}\n`);
}

/** Writes a line to standard error. */
export function warn(line: string): void {
  write(`${line}\n`, Deno.stderr);
}

/** Yields the lines of standard input, without their endings. */
export async function* inputLines(): AsyncGenerator<string, void> {
  let line = "";
  const text = Deno.stdin.readable.pipeThrough(new TextDecoderStream());
  for await (const chunk of text) {
    const [first, ...others] = chunk.replaceAll("\r", "").split("\n");
    line += first;
    for (const next of others) {
      yield line;
      line = next;
    }
  }
  if (line !== "") yield line;
}

/** Says whether a person is at both ends. */
export function onTerminal(): boolean {
  return Deno.stdin.isTerminal() && Deno.stdout.isTerminal();
}

/** Says whether they have a terminal that a board can be drawn on. */
export function canDraw(): boolean {
  if (!onTerminal() || Deno.env.get("TERM") === "dumb") return false;
  const { columns, rows } = terminalSize();
  return columns >= 80 && rows >= 22;
}

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** Gives the size of the terminal. One that has not been told it says 0. */
export function terminalSize(): Size {
  const { columns, rows } = Deno.consoleSize();
  return { columns: columns || 80, rows: rows || 24 };
}
