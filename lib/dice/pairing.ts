import type { Mark } from "../transcript/transcript.ts";
import type { Feed, ProgramProfile } from "./program_profile.ts";
import type { Target } from "./target.ts";
import type { Rerunner, Trace } from "./trace.ts";

/** One program and one transcript: what solving and verifying both work with. */
export interface Pairing {
  readonly rerunner: Rerunner;
  readonly target: Target;
  readonly profile: ProgramProfile;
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
