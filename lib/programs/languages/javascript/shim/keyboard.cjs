// Every way to read and wait gets one line at a time, as from a terminal.

const fs = require("node:fs");
const { read } = require("./protocol.cjs");

const { closeSync, openSync, readFileSync, readSync, writeSync } = fs;
const { Deno } = globalThis;

let line = Buffer.alloc(0);
let ended = false;

/** Gives the rest of a line, or no bytes at the end of input. */
function typed(limit = Infinity) {
  if (line.length === 0 && !ended) {
    line = Buffer.from(read());
    ended = line.length === 0;
  }
  const bytes = line.subarray(0, limit);
  line = line.subarray(bytes.length);
  return bytes;
}

/** Gives the line that is typed after a prompt, or null at the end of input. */
function ask(prompt) {
  writeSync(1, `${prompt}`);
  const text = typed().toString();
  return ended ? null : text.slice(0, -1);
}

const isKeyboard = (file) => [0, "/dev/stdin", "/dev/tty"].includes(file);

fs.openSync = (path, flags = "r", mode) =>
  isKeyboard(path) && /^r/.test(flags) ? 0 : openSync(path, flags, mode);
fs.closeSync = (fd) => fd === 0 ? undefined : closeSync(fd);
fs.readSync = (fd, buffer, ...rest) => {
  if (fd !== 0) return readSync(fd, buffer, ...rest);
  const { offset = rest[0] | 0, length = rest[1] } = Object(rest[0]);
  return typed(length ?? buffer.length - offset).copy(buffer, offset);
};
fs.readFileSync = (path, options) => {
  if (!isKeyboard(path)) return readFileSync(path, options);
  let all = Buffer.alloc(0);
  while (!ended) all = Buffer.concat([all, typed()]);
  return options ? all.toString() : all;
};

globalThis.prompt = (message = "Prompt", fallback) => {
  const text = ask(message === "" ? "" : `${message} `);
  return text === "" ? fallback ?? "" : text;
};
globalThis.confirm = (message = "Confirm") =>
  /^y$/i.test(ask(`${message} [y/N] `));
globalThis.alert = (message = "Alert") => void ask(`${message} [Enter] `);

if (Deno) {
  const read = (buffer) => typed(buffer.length).copy(buffer) || null;
  const pull = (stream) => {
    const bytes = typed();
    if (ended) stream.close();
    else stream.enqueue(new Uint8Array(bytes));
  };
  let readable;
  Object.defineProperties(Deno.stdin, {
    readSync: { value: read },
    read: { value: (buffer) => Promise.resolve(read(buffer)) },
    readable: {
      get: () =>
        readable ??= new ReadableStream({ pull }, { highWaterMark: 0 }),
    },
    setRaw: { value() {} },
  });
}

module.exports = { ask, typed };
