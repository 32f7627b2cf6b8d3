// Loaded before a JavaScript or TypeScript program, on Node or on Deno, to run
// it under the protocol that protocol.ts describes.

// deno-lint-ignore-file no-process-global no-node-globals -- importing them breaks reads

const crypto = require("node:crypto");
const fs = require("node:fs");
const { Readable } = require("node:stream");
const timers = require("node:timers/promises");

const { readSync, readFileSync, writeSync } = fs;
const { Deno, setTimeout, clearTimeout } = globalThis;
const TOKEN = process.env.LOADED_DICE_TOKEN;

// Node makes a pipe non-blocking, and would drop what it still held at exit.
process.stdout._handle?.setBlocking?.(true);
const mark = (event) => writeSync(1, `\0${TOKEN} ${event}\n`);

let unread = Buffer.alloc(0);
let outcomes = [];
let used = 0;

function instruction() {
  while (!unread.includes("\n")) {
    const chunk = Buffer.alloc(1 << 16);
    const size = readSync(0, chunk, 0, chunk.length, null);
    if (size === 0) process.reallyExit(0);
    unread = Buffer.concat([unread, chunk.subarray(0, size)]);
  }
  const end = unread.indexOf("\n") + 1;
  const [verb, listed, ...words] = unread.toString("utf8", 0, end).split(" ");
  unread = unread.subarray(end);
  if (listed) [outcomes, used] = [listed.split(","), 0];
  if (verb === "stop") process.reallyExit(0);
  return { verb, text: words.join(" ") };
}

function draw(asked) {
  mark(`draw ${asked}`);
  const [index, count] = outcomes[used++ % outcomes.length].split("/");
  return (Number(index) + 0.5) / count;
}

if (instruction().verb === "run") {
  Math.random = () => draw("fraction");
  crypto.randomInt = (...args) => {
    const callback = typeof args.at(-1) === "function" && args.pop();
    const [low, bound] = args.length === 1 ? [0, ...args] : args;
    const value = low + Math.floor(draw(`${low} ${bound - 1}`) * (bound - low));
    return callback ? queueMicrotask(() => callback(null, value)) : value;
  };
}

// Every way to read gets one line at a time, as from a terminal.

let line = Buffer.alloc(0);
let ended = false;

function typed(limit = Infinity) {
  if (line.length === 0 && !ended) {
    mark("read");
    const { verb, text } = instruction();
    ended = verb === "end";
    if (!ended) line = Buffer.from(text);
  }
  const bytes = line.subarray(0, limit);
  line = line.subarray(bytes.length);
  return bytes;
}

fs.readSync = (fd, buffer, ...rest) => {
  if (fd !== 0) return readSync(fd, buffer, ...rest);
  const [offset = 0, length = buffer.length - offset] = rest.filter(
    Number.isInteger,
  );
  return typed(length).copy(buffer, offset);
};
fs.readFileSync = (path, options) => {
  if (path !== 0 && path !== "/dev/stdin") return readFileSync(path, options);
  let all = Buffer.alloc(0);
  while (!ended) all = Buffer.concat([all, typed()]);
  return options ? all.toString() : all;
};

globalThis.prompt = (message = "Prompt", fallback) => {
  writeSync(1, message === "" ? "" : `${message} `);
  const text = typed().toString();
  return ended ? null : text.slice(0, -1) || (fallback ?? "");
};
globalThis.confirm = (message = "Confirm") =>
  /^y$/i.test(prompt(`${message} [y/N]`));
globalThis.alert = (message = "Alert") => void prompt(`${message} [Enter]`);

// A stream is read by listening, so a program is reading when it is listening
// and has nothing else to do.
const stdin = Object.assign(new Readable({ read() {} }), { fd: 0 });
Object.defineProperty(process, "stdin", { value: stdin });
const sleeps = new Set();

function feed() {
  const listening = stdin.readableFlowing ||
    stdin.listenerCount("readable") > 0;
  if (!listening || ended) return;
  if (sleeps.size === 0) {
    const bytes = typed();
    stdin.push(ended ? null : bytes);
  }
  // Deno gives up on a top-level await before it says that it is idle.
  if (Deno) feedSoon();
  else setImmediate(() => {});
}

let feeding;
function feedSoon() {
  clearTimeout(feeding);
  feeding = setTimeout(feed, 1);
}

if (Deno) {
  stdin.on("resume", feedSoon).on("newListener", feedSoon);
  const read = (buffer) => typed(buffer.length).copy(buffer) || null;
  const pull = (stream) => {
    const bytes = typed();
    if (ended) stream.close();
    else stream.enqueue(new Uint8Array(bytes));
  };
  Object.defineProperties(Deno.stdin, {
    readSync: { value: read },
    read: { value: (buffer) => Promise.resolve(read(buffer)) },
    readable: { value: new ReadableStream({ pull }, { highWaterMark: 0 }) },
  });
} else process.on("beforeExit", feed);

// Sleeps return at once.
globalThis.setTimeout = (callback, _delay, ...args) => {
  const timer = setTimeout(() => {
    sleeps.delete(timer);
    callback(...args);
  });
  sleeps.add(timer);
  return timer;
};
globalThis.clearTimeout = (timer) => {
  sleeps.delete(timer);
  clearTimeout(timer);
};
timers.setTimeout = (_delay, value) => Promise.resolve(value);

require("node:module").syncBuiltinESMExports();
mark("start");
