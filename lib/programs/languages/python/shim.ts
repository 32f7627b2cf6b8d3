/** The files of the shim, by their paths in the scratch folder. */

export { default as "python/attach.py" } from "./shim/attach.py" with { type: "text" };
export { default as "python/chance.py" } from "./shim/chance.py" with { type: "text" };
export { default as "python/clock.py" } from "./shim/clock.py" with { type: "text" };
export { default as "python/debugger.py" } from "./shim/debugger.py" with { type: "text" };
export { default as "python/main.py" } from "./shim/main.py" with { type: "text" };
export { default as "python/numpy_chance.py" } from "./shim/numpy_chance.py" with { type: "text" };
export { default as "python/patches.py" } from "./shim/patches.py" with { type: "text" };
export { default as "python/program.py" } from "./shim/program.py" with { type: "text" };
export { default as "python/protocol.py" } from "./shim/protocol.py" with { type: "text" };
export { default as "python/server.py" } from "./shim/server.py" with { type: "text" };
export { default as "python/terminal.py" } from "./shim/terminal.py" with { type: "text" };
export { default as "python/tracing.py" } from "./shim/tracing.py" with { type: "text" };
export { default as "python/windows.py" } from "./shim/windows.py" with { type: "text" };
