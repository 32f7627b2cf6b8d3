/**
 * What the harness needs from a program, be it a game in this process or
 * somebody's Java: follow a script, and report what happened.
 *
 * @module
 */

/** How a draw comes out: the `index`th, from 0, of `count` equal chances. */
export interface Outcome {
  readonly index: number;
  readonly count: number;
}

/** Everything that a program is given in one run. */
export interface Script {
  /** One for each read. A read after the last stops the program. */
  readonly inputs: readonly (string | null)[];
  /**
   * For each stretch, the outcomes of its draws, used round and round. A stretch
   * with none carries on with the list before. `own` scripts nothing.
   */
  readonly outcomes: readonly (readonly Outcome[])[] | "own";
}

/** One draw that a program made. */
export interface Draw {
  /** The index of the stretch that it was made in. */
  readonly stretch: number;
  /** How many draws that stretch had made before. */
  readonly ordinal: number;
  /** How much that stretch had printed before. */
  readonly offset: number;
  /** The range asked for; a number from 0 to 1; any from 0 up; or any at all. */
  readonly asked: Range | "fraction" | "integer" | "signed";
}

/** The whole numbers from `low` to `high`. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

/** Why a run is over. */
export type Ending =
  | { readonly kind: "finished" | "reading" }
  | { readonly kind: "crash" | "limit"; readonly cause: string };

/** What a program did. */
export interface Run {
  /** What it printed before the first input, and after each. */
  readonly output: readonly string[];
  readonly draws: readonly Draw[];
  readonly ending: Ending;
  /** Its standard error, or the stack of what it threw. */
  readonly errors: string;
}

/** Runs a program from its start. */
export type Program = (script: Script) => Promise<Run>;

/** Writes down a run as it happens. */
export class RunLog {
  readonly output: string[] = [""];
  readonly draws: Draw[] = [];
  #ordinal = 0;

  /** The index of the stretch under way: how many inputs have been typed. */
  get stretch(): number {
    return this.output.length - 1;
  }

  print(text: string): void {
    this.output[this.stretch] += text;
  }

  draw(asked: Draw["asked"]): void {
    const { stretch } = this;
    const offset = this.output[stretch].length;
    this.draws.push({ stretch, ordinal: this.#ordinal++, offset, asked });
  }

  input(): void {
    this.output.push("");
    this.#ordinal = 0;
  }

  end(ending: Ending, errors: string = ""): Run {
    return { output: [...this.output], draws: [...this.draws], ending, errors };
  }
}

/** Counts the values in a range. */
export function sizeOf({ low, high }: Range): number {
  return high - low + 1;
}

/** Gives the outcome that makes a draw from `range` come out as `value`. */
export function outcomeOf(value: number, range: Range): Outcome {
  return { index: value - range.low, count: sizeOf(range) };
}

/** Gives what a draw from `range` makes of an outcome. Shims do the same. */
export function valueIn(range: Range, { index, count }: Outcome): number {
  return range.low + Math.floor((index + 0.5) / count * sizeOf(range));
}

/** Gives the part of a run that came before one of its draws. */
export function before(draw: Draw, run: Run): Run {
  const output = run.output.slice(0, draw.stretch + 1);
  output[draw.stretch] = output[draw.stretch].slice(0, draw.offset);
  const draws = run.draws.slice(0, run.draws.indexOf(draw));
  return { output, draws, ending: { kind: "finished" }, errors: "" };
}
