import type { Mark } from "../harness/transcript.ts";
import type { Feed, Habits } from "./habits.ts";
import type { Target } from "./target.ts";
import type { Trace, Tracer } from "./trace.ts";

/** One program and one transcript: what every step of the engine works with. */
export interface Pairing {
  readonly tracer: Tracer;
  readonly target: Target;
  readonly habits: Habits;
}

/** The run that came nearest, and the choices thought to feed each mark. */
export interface Solution {
  readonly trace: Trace;
  readonly feeds: ReadonlyMap<Mark, readonly Feed[]>;
  /** Set if other outcomes might yet have got past its difference. */
  readonly gaveUp: boolean;
  /** How often a search had to put right some text that has no mark. */
  readonly searches: number;
}
