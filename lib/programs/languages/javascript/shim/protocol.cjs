// One run's side of the protocol that protocol.ts describes.

const { readSync, writeSync } = require("node:fs");
const { callsNow, siteOf } = require("./calls.cjs");

const OPENING = /^(run|own) \S* \d+ \d+ \S+( trace)?\n/;
const TOKEN = process.env.LOADED_DICE_TOKEN;

/** What the opening instruction says. It stays empty in a worker or a forked child. */
const run = {};

let unread = Buffer.alloc(0);
/** The outcomes that draws take from, the next one last. */
let listed = [];
let state = 1;
/** How many more draws to report. */
let reports = 0;
/** The calls that asked a question whose answer is still to be read. */
let asker = "";

function mark(event) {
  writeSync(1, `\0${TOKEN} ${event}\n`);
}

function nextLine() {
  while (!unread.includes(10)) {
    const chunk = Buffer.allocUnsafe(1 << 16);
    const size = readSync(0, chunk, 0, chunk.length, null);
    if (size === 0) process.kill(process.pid, "SIGKILL"); // The harness has gone.
    unread = Buffer.concat([unread, chunk.subarray(0, size)]);
  }
  const line = unread.subarray(0, unread.indexOf(10) + 1);
  unread = unread.subarray(line.length);
  return line.toString();
}

/** Takes an instruction's outcomes, and gives its verb and its text. */
function follow(line) {
  const [verb, list, ...words] = line.split(" ");
  if (verb === "stop") process.reallyExit(0);
  if (list) {
    listed = list.split(",").reverse().map((outcome) => {
      const [index, count] = outcome.split("/").map(Number);
      return { index, count };
    });
  }
  return { verb, text: words.join(" ") };
}

/** Opens the run, after what the last left unread, which may start in mid-line. */
function start() {
  let line = nextLine();
  while (!OPENING.test(line)) line = nextLine();
  const { verb, text } = follow(line);
  [state, reports, run.clock] = text.split(" ").map(Number);
  run.isScripted = verb === "run";
  run.isTraced = text.includes("trace");
  mark("start");
}

/** Notes where a question is asked, as a stream is read only after that call. */
function expectRead() {
  if (run.isTraced) asker = callsNow();
}

/** Gives the next line that is typed, or nothing at the end of input. */
function read() {
  mark(run.isTraced ? `read ${callsNow() || asker}` : "read");
  asker = "";
  const { verb, text } = follow(nextLine());
  return verb === "type" ? text : "";
}

/** Makes a draw. The arguments are the words of ASKED. */
function outcome(first, second = "") {
  if (reports > 0) {
    reports--;
    const asked = `${first} ${second}`.trim();
    mark(`draw ${asked} ${siteOf(outcome)}`);
  }
  if (listed.length > 0) return listed.pop();
  // `%` is slow on a number of this size.
  const product = state * 48271;
  state = product - Math.floor(product / 2147483647) * 2147483647;
  return { index: state, count: 2 ** 31 };
}

function draw(first, second) {
  const { index, count } = outcome(first, second);
  return (index + 0.5) / count;
}

function between(low, high) {
  return low + Math.floor(draw(low, high) * (high - low + 1));
}

module.exports = { between, draw, expectRead, mark, outcome, read, run, start };
