/**
 * What the harness needs from a program, be it a game in this process or
 * somebody's Java: follow a script, and report what happened.
 *
 * @module
 */

import type { Setup } from "./setup.ts";

/** How a draw comes out: the `index`th, from 0, of `count` equal chances. */
export interface Outcome {
  readonly index: number;
  readonly count: number;
}

/** Everything that a program is given in one run. */
export interface Script {
  readonly setup?: Setup;
  /** One for each read. A read after the last stops the program. */
  readonly inputs: readonly (string | null)[];
  /**
   * For each stretch, the outcomes of its draws. A stretch with none carries on
   * with the list before, and when that runs out the generator takes over.
   * `own` scripts nothing.
   */
  readonly outcomes: readonly (readonly Outcome[])[] | "own";
  /** Where the generator starts, from 1 to 2 ** 31 - 2. */
  readonly seed?: number;
  /** Set to allow more than {@linkcode MAX_DRAWS}, of which no record is kept. */
  readonly simulation?: boolean;
  /** Set to note the {@linkcode Step}s of the run, which is slow. */
  readonly traced?: boolean;
  /** Set to withhold the data files that are for hidden transcripts alone. */
  readonly withholds?: boolean;
}

/** How many draws of one run are written down. */
export const MAX_DRAWS = 100_000;

/** The `count` of the generator's outcomes, and of a call with no bounds. */
export const FINEST = 2 ** 31;

/** The generator's start if a script names none. */
export const USUAL_SEED = 1_234_567_891;

/** One draw that a program made. */
export interface Draw {
  /** The index of the stretch that it was made in. */
  readonly stretch: number;
  /** How many draws that stretch had made before. */
  readonly ordinal: number;
  /** How much that stretch had printed before. */
  readonly offset: number;
  /**
   * The range asked for; a number from 0 to 1; any from 0 up; or any at all. A
   * library shuffles and samples by a `deal` for each place, from what is left.
   */
  readonly asked:
    | Range & { readonly deal?: true }
    | "fraction"
    | "integer"
    | "signed";
  /** Where the program asked, such as `Die.java:12`. Empty if it is not known. */
  readonly site: string;
  readonly outcome: Outcome;
}

/** Where a traced program was when it did something. */
export interface Step {
  /** An `aside` goes to standard error, and a `spin` is a look at a busy program. */
  readonly kind: "print" | "read" | "aside" | "spin";
  readonly stretch: number;
  /** How much that stretch had printed before. */
  readonly offset: number;
  /** The program's own calls under way, each `file:line`, innermost first. */
  readonly calls: readonly string[];
  /** What an aside said. */
  text: string;
}

/** The whole numbers from `low` to `high`. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

/**
 * Why a run is over. A crash has a `status` if the program chose to exit with
 * it. `unsupported` is the want of something that this machine cannot give.
 */
export type Ending =
  | { readonly kind: "finished" | "reading" }
  | {
    readonly kind: "crash" | "limit" | "unsupported";
    readonly cause: string;
    readonly status?: number;
    /** What a crash threw. */
    readonly error?: string;
    /** The program's own `file:line` at which it crashed. */
    readonly site?: string;
    /** Set if the limit that it reached is the sign of an endless loop. */
    readonly isLoop?: boolean;
    /** Set if the machine ended the run, which says nothing of the program. */
    readonly cutOff?: boolean;
    /** Set if a driver came to a call that it could not make. */
    readonly unmet?: Unmet;
  };

/** Something that a driver needs, and a program lacks or declares in another way. */
export interface Unmet {
  readonly name: string;
  readonly cause: string;
}

/** What a program did. */
export interface Run {
  /** What it printed before the first input, and after each. */
  readonly output: readonly string[];
  readonly draws: readonly Draw[];
  readonly ending: Ending;
  /** Its standard error, or the stack of what it threw. */
  readonly errors: string;
  /** What it was given, from which the run can be made again. */
  readonly script?: Script;
  /** Only a traced run has any. */
  readonly steps?: readonly Step[];
  /** Where each message from standard error starts in the output. */
  readonly messages?: readonly Pick<Step, "stretch" | "offset">[];
  /** The files that it made or changed, if its setup asks about files. Some may be outside its folder. */
  readonly written?: readonly string[];
}

/** Runs a program from its start. */
export type Program = (script: Script) => Promise<Run>;

/** Writes down a run as it happens, dealing its outcomes as every shim does. */
export class RunLog {
  readonly output: string[] = [""];
  readonly draws: Draw[] = [];
  readonly steps: Step[] = [];
  readonly #lists: readonly (readonly Outcome[])[];
  #list: readonly Outcome[];
  #used = 0;
  #state: number;
  #ordinal = 0;

  constructor(readonly script?: Script) {
    this.#lists = !script || script.outcomes === "own" ? [] : script.outcomes;
    this.#list = this.#lists[0] ?? [];
    this.#state = script?.seed ?? USUAL_SEED;
  }

  /** The index of the stretch under way: how many inputs have been typed. */
  get stretch(): number {
    return this.output.length - 1;
  }

  print(text: string): void {
    this.output[this.stretch] += text;
  }

  /** Notes a draw, and gives the outcome that the script has for it. */
  draw(asked: Draw["asked"], site: string = ""): Outcome {
    const outcome = this.#list[this.#used++] ??
      { index: this.#state = nextState(this.#state), count: FINEST };
    if (this.draws.length > MAX_DRAWS) return outcome;

    const { stretch } = this;
    const [ordinal, offset] = [this.#ordinal++, this.output[stretch].length];
    this.draws.push({ stretch, ordinal, offset, asked, site, outcome });
    return outcome;
  }

  /** Notes where a traced program is. A `print` holds for all text up to the next. */
  step(kind: Step["kind"], calls: readonly string[], text: string = ""): void {
    const { stretch } = this;
    const offset = this.output[stretch].length;
    this.steps.push({ kind, stretch, offset, calls, text });
  }

  input(): void {
    this.output.push("");
    this.#ordinal = 0;
    const list = this.#lists[this.stretch];
    if (list?.length) [this.#list, this.#used] = [list, 0];
  }

  end(ending: Ending, errors: string = ""): Run {
    const [output, draws] = [[...this.output], [...this.draws]];
    const { script, steps } = this;
    return { output, draws, ending, errors, script, steps: [...steps] };
  }
}

/** Makes the ending of a program that threw an error. */
export function crashed(error: string, site?: string): Ending {
  const cause = `The program crashed${site ? ` at ${site}` : ""}: ${error}`;
  return { kind: "crash", cause, error, site };
}

/** Gives the status that a program chose to end with, if it did. */
export function statusOf(ending: Ending): number | undefined {
  return "cause" in ending
    ? ending.status
    : ending.kind === "finished"
    ? 0
    : undefined;
}

/** Says whether a run crashed or was stopped, and did not just choose to exit. */
export function brokeDown(
  ending: Ending,
): ending is Ending & { cause: string } {
  return "cause" in ending && ending.status === undefined;
}

/** Park and Miller's generator: one line in any language, and exact in all. */
export function nextState(state: number): number {
  return state * 48271 % (FINEST - 1);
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
