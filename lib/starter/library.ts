/**
 * The source that a starter's `harness.ts` is made from. It is imported as text
 * so that the installed command carries it.
 *
 * @module
 */

import chance from "../core/chance.ts" with { type: "text" };
import dialogue from "../core/dialogue.ts" with { type: "text" };
import scriptedChance from "../core/scripted_chance.ts" with { type: "text" };
import seededChance from "../core/seeded_chance.ts" with { type: "text" };
import views from "../core/views.ts" with { type: "text" };
import align from "../transcript/align.ts" with { type: "text" };
import compare from "../judge/compare/compare.ts" with { type: "text" };
import likeness from "../transcript/likeness.ts" with { type: "text" };
import tokens from "../transcript/tokens.ts" with { type: "text" };
import diff from "../judge/compare/diff.ts" with { type: "text" };
import explain from "../judge/compare/explain.ts" with { type: "text" };
import explainFile from "../judge/compare/explain_file.ts" with {
  type: "text",
};
import explainLine from "../judge/compare/explain_line.ts" with {
  type: "text",
};
import failure from "../judge/compare/failure.ts" with { type: "text" };
import files from "../transcript/files.ts" with { type: "text" };
import fit from "../transcript/fit.ts" with { type: "text" };
import gameProgram from "../transcript/game_program.ts" with { type: "text" };
import match from "../transcript/match.ts" with { type: "text" };
import parse from "../transcript/parse.ts" with { type: "text" };
import parseHeader from "../transcript/parse_header.ts" with { type: "text" };
import parseLine from "../transcript/parse_line.ts" with { type: "text" };
import parseMark from "../transcript/parse_mark.ts" with { type: "text" };
import queue from "../transcript/queue.ts" with { type: "text" };
import replay from "../judge/compare/replay.ts" with { type: "text" };
import run from "../transcript/run.ts" with { type: "text" };
import setup from "../transcript/setup.ts" with { type: "text" };
import tolerances from "../transcript/tolerances.ts" with { type: "text" };
import transcript from "../transcript/transcript.ts" with { type: "text" };
import verdict from "../judge/compare/verdict.ts" with { type: "text" };
import visible from "../transcript/visible.ts" with { type: "text" };
import stdio from "../terminal/stdio.ts" with { type: "text" };
import unwritten from "./unwritten.ts" with { type: "text" };
import history from "../judge/compare/history.ts" with { type: "text" };
import loopHeads from "../judge/compare/loop_heads.ts" with { type: "text" };
import source from "../judge/compare/source.ts" with { type: "text" };
import causes from "./causes.ts" with { type: "text" };
import diagnosis from "./diagnosis.ts" with { type: "text" };
import ownCode from "./own_code.ts" with { type: "text" };
import watchedRun from "./watched_run.ts" with { type: "text" };
import refusals from "../judge/compare/refusals.ts" with { type: "text" };
import values from "./values.ts" with { type: "text" };
import exercises from "./exercises.ts" with { type: "text" };
import onDeno from "./on_deno.ts" with { type: "text" };

/** By file name, which is all that a starter keeps of a path. */
export const LIBRARY: Readonly<Record<string, string>> = {
  "chance.ts": chance,
  "dialogue.ts": dialogue,
  "scripted_chance.ts": scriptedChance,
  "seeded_chance.ts": seededChance,
  "views.ts": views,
  "align.ts": align,
  "compare.ts": compare,
  "diff.ts": diff,
  "likeness.ts": likeness,
  "tokens.ts": tokens,
  "explain.ts": explain,
  "explain_file.ts": explainFile,
  "explain_line.ts": explainLine,
  "failure.ts": failure,
  "files.ts": files,
  "fit.ts": fit,
  "game_program.ts": gameProgram,
  "match.ts": match,
  "parse.ts": parse,
  "parse_header.ts": parseHeader,
  "parse_mark.ts": parseMark,
  "parse_line.ts": parseLine,
  "queue.ts": queue,
  "replay.ts": replay,
  "run.ts": run,
  "setup.ts": setup,
  "tolerances.ts": tolerances,
  "transcript.ts": transcript,
  "verdict.ts": verdict,
  "visible.ts": visible,
  "stdio.ts": stdio,
  "unwritten.ts": unwritten,
  "history.ts": history,
  "loop_heads.ts": loopHeads,
  "source.ts": source,
  "causes.ts": causes,
  "diagnosis.ts": diagnosis,
  "own_code.ts": ownCode,
  "watched_run.ts": watchedRun,
  "refusals.ts": refusals,
  "values.ts": values,
  "exercises.ts": exercises,
  "on_deno.ts": onDeno,
};
