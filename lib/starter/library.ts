/**
 * The source that a starter's `harness.ts` is made from, by file name. It is
 * imported as text so that the installed command carries it.
 *
 * @module
 */

export { default as "chance.ts" } from "../core/chance.ts" with { type: "text" };
export { default as "dialogue.ts" } from "../core/dialogue.ts" with { type: "text" };
export { default as "scripted_chance.ts" } from "../core/scripted_chance.ts" with { type: "text" };
export { default as "seeded_chance.ts" } from "../core/seeded_chance.ts" with { type: "text" };
export { default as "views.ts" } from "../core/views.ts" with { type: "text" };
export { default as "compare.ts" } from "../judge/compare/compare.ts" with { type: "text" };
export { default as "diff.ts" } from "../judge/compare/diff.ts" with { type: "text" };
export { default as "explain.ts" } from "../judge/compare/explain.ts" with { type: "text" };
export { default as "explain_file.ts" } from "../judge/compare/explain_file.ts" with { type: "text" };
export { default as "explain_line.ts" } from "../judge/compare/explain_line.ts" with { type: "text" };
export { default as "failure.ts" } from "../judge/compare/failure.ts" with { type: "text" };
export { default as "history.ts" } from "../judge/compare/history.ts" with { type: "text" };
export { default as "loop_heads.ts" } from "../judge/compare/loop_heads.ts" with { type: "text" };
export { default as "refusals.ts" } from "../judge/compare/refusals.ts" with { type: "text" };
export { default as "replay.ts" } from "../judge/compare/replay.ts" with { type: "text" };
export { default as "source.ts" } from "../judge/compare/source.ts" with { type: "text" };
export { default as "verdict.ts" } from "../judge/compare/verdict.ts" with { type: "text" };
export { default as "stdio.ts" } from "../terminal/stdio.ts" with { type: "text" };
export { default as "align.ts" } from "../transcript/align.ts" with { type: "text" };
export { default as "files.ts" } from "../transcript/files.ts" with { type: "text" };
export { default as "fit.ts" } from "../transcript/fit.ts" with { type: "text" };
export { default as "game_program.ts" } from "../transcript/game_program.ts" with { type: "text" };
export { default as "likeness.ts" } from "../transcript/likeness.ts" with { type: "text" };
export { default as "match.ts" } from "../transcript/match.ts" with { type: "text" };
export { default as "parse.ts" } from "../transcript/parse.ts" with { type: "text" };
export { default as "parse_header.ts" } from "../transcript/parse_header.ts" with { type: "text" };
export { default as "parse_line.ts" } from "../transcript/parse_line.ts" with { type: "text" };
export { default as "parse_mark.ts" } from "../transcript/parse_mark.ts" with { type: "text" };
export { default as "queue.ts" } from "../transcript/queue.ts" with { type: "text" };
export { default as "run.ts" } from "../transcript/run.ts" with { type: "text" };
export { default as "setup.ts" } from "../transcript/setup.ts" with { type: "text" };
export { default as "tokens.ts" } from "../transcript/tokens.ts" with { type: "text" };
export { default as "tolerances.ts" } from "../transcript/tolerances.ts" with { type: "text" };
export { default as "transcript.ts" } from "../transcript/transcript.ts" with { type: "text" };
export { default as "visible.ts" } from "../transcript/visible.ts" with { type: "text" };
export { default as "causes.ts" } from "./causes.ts" with { type: "text" };
export { default as "diagnosis.ts" } from "./diagnosis.ts" with { type: "text" };
export { default as "exercises.ts" } from "./exercises.ts" with { type: "text" };
export { default as "on_deno.ts" } from "./on_deno.ts" with { type: "text" };
export { default as "own_code.ts" } from "./own_code.ts" with { type: "text" };
export { default as "unwritten.ts" } from "./unwritten.ts" with { type: "text" };
export { default as "values.ts" } from "./values.ts" with { type: "text" };
export { default as "watched_run.ts" } from "./watched_run.ts" with { type: "text" };
