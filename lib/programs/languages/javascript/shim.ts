/** The files of the shim, by their paths in the scratch folder. */

export { default as "javascript/calls.cjs" } from "./shim/calls.cjs" with { type: "text" };
export { default as "javascript/chance.cjs" } from "./shim/chance.cjs" with { type: "text" };
export { default as "javascript/clock.cjs" } from "./shim/clock.cjs" with { type: "text" };
export { default as "javascript/crypto.cjs" } from "./shim/crypto.cjs" with { type: "text" };
export { default as "javascript/crypto.mjs" } from "./shim/crypto.mjs" with { type: "text" };
export { default as "javascript/first_stop.cjs" } from "./shim/first_stop.cjs" with { type: "text" };
export { default as "javascript/install.cjs" } from "./shim/install.cjs" with { type: "text" };
export { default as "javascript/keyboard.cjs" } from "./shim/keyboard.cjs" with { type: "text" };
export { default as "javascript/main.cjs" } from "./shim/main.cjs" with { type: "text" };
export { default as "javascript/prompt-sync.cjs" } from "./shim/prompt-sync.cjs" with { type: "text" };
export { default as "javascript/protocol.cjs" } from "./shim/protocol.cjs" with { type: "text" };
export { default as "javascript/readline-sync.cjs" } from "./shim/readline-sync.cjs" with { type: "text" };
export { default as "javascript/realm.cjs" } from "./shim/realm.cjs" with { type: "text" };
export { default as "javascript/server.cjs" } from "./shim/server.cjs" with { type: "text" };
export { default as "javascript/spins.cjs" } from "./shim/spins.cjs" with { type: "text" };
export { default as "javascript/stdin.cjs" } from "./shim/stdin.cjs" with { type: "text" };
export { default as "javascript/timers_promises.mjs" } from "./shim/timers_promises.mjs" with { type: "text" };
export { default as "javascript/tracing.cjs" } from "./shim/tracing.cjs" with { type: "text" };
export { default as "javascript/loop_heads.mts" } from "../../../judge/compare/loop_heads.ts" with { type: "text" };
