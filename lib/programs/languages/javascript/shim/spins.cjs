// Says where a busy program is, every so often. No port is opened for it.

const { callsNow, ownFile } = require("./calls.cjs");
const { mark } = require("./protocol.cjs");

const SPIN = 20;
const LOOK = "loadedDiceLook";

function look() {
  const calls = callsNow();
  if (calls) mark(`spin ${calls}`);
}

/** Runs in a worker, whose questions break in on whatever the program is doing. */
function watch(expression, delay) {
  const session = new (require("node:inspector").Session)();
  session.connectToMainThread();
  let isAnswered = true;
  setInterval(() => {
    if (!isAnswered) return;
    isAnswered = false;
    session.post("Runtime.evaluate", { expression }, () => isAnswered = true);
  }, delay);
}

if (globalThis.Deno) {
  // Deno's workers cannot do that, so each loop is made to look for itself.
  const { withLoopHeads } = require("./loop_heads.mts");
  let due = 0;
  globalThis[LOOK] = () => {
    if (performance.now() < due) return;
    if (due > 0) look();
    due = performance.now() + SPIN;
  };
  require("node:module").registerHooks({
    load(url, context, next) {
      const loaded = next(url, context);
      // A file that does not parse has no source.
      return loaded.source && ownFile(url) && /\.[cm]?[jt]s$/.test(url)
        ? { ...loaded, source: withLoopHeads(`${loaded.source}`, `${LOOK}()`) }
        : loaded;
    },
  });
} else {
  globalThis[LOOK] = look;
  const { Worker } = require("node:worker_threads");
  new Worker(`(${watch})("${LOOK}()", ${SPIN})`, { eval: true, execArgv: [] })
    .on("error", () => {}).unref();
}
