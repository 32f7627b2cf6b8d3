// A stream is read by listening, so a program is reading when it is listening
// and has nothing else to do.

const readline = require("node:readline");
const promises = require("node:readline/promises");
const { Readable } = require("node:stream");
const clock = require("./clock.cjs");
const { typed } = require("./keyboard.cjs");
const { expectRead } = require("./protocol.cjs");

/** How long timers go on before the next line comes, in milliseconds. */
const PATIENCE = { asked: 999, unasked: 300_000 };

let isHeld = true;
let isAsked = false;
/** The latest of readline's interfaces. */
let reader;
let ended = false;
let since = clock.now();

const stdin = Object.assign(new Readable({ read() {} }), {
  fd: 0,
  ref: () => hold(true),
  unref: () => hold(false),
  setRawMode: () => stdin,
});

function hold(value) {
  isHeld = value;
  feedSoon();
  return stdin;
}

function isListening() {
  return isHeld && !ended && !stdin.destroyed &&
    (stdin.readableFlowing || stdin.listenerCount("readable") > 0);
}

// A time limit on an answer must not run out, nor a ticking clock bar the way.
clock.holdBack((due) =>
  isListening() && due > since + PATIENCE[isAsked ? "asked" : "unasked"]
);
for (const { Interface } of [readline, promises]) {
  const { on, question } = Interface.prototype;
  Interface.prototype.on = function (...args) {
    reader = on.apply(this, args);
    feedSoon();
    return reader;
  };
  Interface.prototype.question = Object.assign(function (...args) {
    [isAsked, since] = [true, clock.now()];
    expectRead();
    feedSoon();
    return question.apply(this, args);
  }, question);
}

function feed() {
  clock.wake();
  if (!isListening()) return;
  if (!clock.isBusy()) {
    [isAsked, since] = [false, clock.now()];
    const bytes = typed();
    ended = bytes.length === 0;
    stdin.push(ended ? null : bytes);
  }
  feedSoon();
}

let cancel = () => {};

function feedSoon() {
  // Node says when it is idle. Deno gives up on a top-level await before then.
  if (!globalThis.Deno) return void setImmediate(() => {});
  cancel();
  if (isAsked) {
    cancel = clearImmediate.bind(null, setImmediate(feed));
    return;
  }
  // Between two questions, the program may be waiting for a file.
  const isBetween = reader?.listenerCount("line") === 0 && isListening();
  cancel = clock.afterReal(isBetween ? 200 : 1, feed);
}

if (globalThis.Deno) {
  for (const event of ["resume", "pause", "newListener"]) {
    stdin.on(event, feedSoon);
  }
} else process.on("beforeExit", feed);

module.exports = stdin;
