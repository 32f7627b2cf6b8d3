// Opens a run, and puts the stand-ins in place for it.

const { run, start } = require("./protocol.cjs");

start();
if (run.isTraced) require("./tracing.cjs");
if (run.isScripted) require("./chance.cjs");
require("./clock.cjs");
require("./keyboard.cjs");
Object.defineProperty(process, "stdin", { get: () => require("./stdin.cjs") });

// What a terminal has, and a pipe has not.
for (const name of ["clearLine", "clearScreenDown", "cursorTo", "moveCursor"]) {
  process.stdout[name] = () => true;
}
Object.defineProperties(process.stdout, {
  columns: { value: 80 },
  rows: { value: 24 },
});
