// Reads the program's own `file:line`s from the stack.

const { sep } = require("node:path");

const WORK = process.cwd() + sep;
const MAX_CALLS = 16;

const ownFiles = new Map();

/** Gives the path within the program of a file or its URL, if it is the program's own. */
function ownFile(name) {
  if (!ownFiles.has(name)) {
    const path = name?.startsWith("file://")
      ? require("node:url").fileURLToPath(name)
      : name;
    const own = path?.startsWith(WORK) &&
      path.slice(WORK.length).replaceAll(sep, "/");
    ownFiles.set(name, !/(^|\/)node_modules\//.test(own) && own);
  }
  return ownFiles.get(name);
}

function ownCalls(frames, most) {
  const calls = [];
  for (const frame of frames) {
    const name = frame.getFileName();
    // Deno starts CommonJS from a wrapper that bears the program's name.
    if (name === "node:module") break;
    const file = ownFile(name);
    const site = file && `${file}:${frame.getLineNumber()}`;
    // A callback is often on the line of the call that takes it.
    if (site && site !== calls.at(-1) && calls.push(site) === most) break;
  }
  return calls.join("\t");
}

/** Gives what `read` makes of this many frames, from the caller of `callee` outwards. */
function stack(callee, depth, read) {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Error.prepareStackTrace = (_error, frames) => read(frames);
  Error.stackTraceLimit = depth;
  const trace = {};
  Error.captureStackTrace(trace, callee);
  const made = trace.stack;
  Error.prepareStackTrace = prepareStackTrace;
  Error.stackTraceLimit = stackTraceLimit;
  return made;
}

// The first two are always the shim's, and Deno is slow to name a file.
const siteIn = (frames) => ownCalls(frames.slice(2), 1);

/** Gives the program's innermost line behind a draw. */
const siteOf = (callee) =>
  stack(callee, 5, siteIn) || stack(callee, 50, siteIn);

/** Gives the protocol's CALLS. */
function callsNow() {
  const calls = stack(callsNow, 50, (frames) => ownCalls(frames, MAX_CALLS));
  // A look that breaks in on the reading of a stack gets the plain text.
  return calls.includes("\n") ? "" : calls;
}

module.exports = { callsNow, ownFile, siteOf };
