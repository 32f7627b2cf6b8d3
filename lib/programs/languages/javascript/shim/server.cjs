// Serves many runs from one Node, which takes far longer to start than most programs
// take to run. Each run has globals, modules and a `process` of its own, and whatever
// it changes in Node's modules is put back. node.ts says which programs come here.

const { Console } = require("node:console");
const EventEmitter = require("node:events");
const fs = require("node:fs");
const Module = require("node:module");
const { Writable } = require("node:stream");
const { getHeapStatistics } = require("node:v8");
const { canImport, Realm } = require("./realm.cjs");
const spins = require("./spins.cjs");

/** How many runs a process serves, and how often one may catch its own end and go on. */
const [MAX_RUNS, MAX_ESCAPES] = [500, 50];

/** Those that the shim or a program may change. */
const SHARED =
  `assert events fs fs/promises os path readline readline/promises stream
  timers/promises url util`.split(/\s+/).map((name) => require(`node:${name}`));

const { writeSync } = fs;
const [, entry] = process.argv;
const isModule = process.execArgv.includes("--experimental-vm-modules");
const mark = (event) => `\0${process.env.LOADED_DICE_TOKEN} ${event}\n`;
const ignore = () => {};
const propertiesOf = Object.getOwnPropertyDescriptors;

let run;
let runs = 0;
let putBack;

/** Nothing can stop a script from outside. It is thrown out of whatever it tries next. */
function leave(status) {
  if (run.status === undefined) {
    run.status = status & 255;
    process.on("uncaughtException", ignore);
  }
  if (++run.escapes > MAX_ESCAPES) finish(true);
  throw new Error("The run is over.");
}

function exit(status = run.process.exitCode) {
  run.process.exitCode = status;
  if (!run.isExiting) {
    run.isExiting = true;
    run.process.emit("exit", status ?? 0);
  }
  leave(Number(run.process.exitCode ?? 0));
}

/** Standard error waits for the end of its run, or it could be taken for the next one's. */
function send(fd, data, ...rest) {
  if (fd !== 2 || run.errors.length > 1 << 16) {
    run.hasSpilt ||= fd === 2;
    return writeSync(fd, data, ...rest);
  }
  run.errors += data;
  return Buffer.byteLength(data);
}

function streamTo(fd) {
  const write = (data, ...rest) => {
    if (typeof data !== "string" && !ArrayBuffer.isView(data)) {
      Writable.prototype.write.call(stream, data); // Complains.
    }
    guardedWrite(fd, data);
    if (typeof rest.at(-1) === "function") process.nextTick(rest.at(-1));
    return true;
  };
  const stream = Object.assign(new Writable(), { fd, write });
  return stream;
}

const guarded = (work) =>
  new Proxy(work, {
    apply: (...call) =>
      run?.status === undefined ? Reflect.apply(...call) : leave(),
  });
const guardedWrite = guarded(send);

/** Lists an object's own functions whose names match, without waking a getter. */
const functionsOf = (owner, pattern) =>
  Object.entries(propertiesOf(owner)).filter(([name, { value }]) =>
    typeof value === "function" && pattern.test(name)
  ).map(([name]) => name);

/** Gives the function that puts back every property of some objects, and of their classes. */
function remember(objects) {
  const classes = objects.flatMap((owner) =>
    functionsOf(owner, /^[A-Z]/).map((name) => owner[name])
  );
  const prototypes = classes.flatMap(({ prototype }) => prototype ?? []);
  const all = [...new Set([...objects, ...classes, ...prototypes])]
    .map((each) => [each, propertiesOf(each)]);
  return () => {
    for (const [each, old] of all) {
      for (const key of Reflect.ownKeys(each)) {
        if (!Object.hasOwn(old, key)) delete each[key];
      }
      for (const key of Reflect.ownKeys(old)) {
        if (old[key].writable && each[key] !== old[key].value) {
          Object.defineProperty(each, key, old[key]);
        }
      }
    }
  };
}

function begin() {
  const [stdout, stderr] = [streamTo(1), streamTo(2)];
  const own = Object.create(
    process,
    propertiesOf({
      ...{ stdout, stderr, stdin: undefined },
      ...{ exit, reallyExit: leave, exitCode: undefined },
      ...{ argv: [...process.argv], env: { ...process.env } },
    }),
  );
  EventEmitter.call(own);
  const now = run = { process: own, errors: "", escapes: 0 };

  const realm = new Realm({
    process: own,
    console: new Console({ stdout, stderr, ignoreErrors: false }),
    setImmediate(callback, ...args) {
      now.isAwake = true;
      return setImmediate(() => now.status === undefined && callback(...args));
    },
  });
  realm.require("./install.cjs", __filename);
  if (!isModule) return realm.runScript(entry);
  now.isLoading = true;
  realm.runModule(entry).then(() => now.isLoading = false);
}

/** The program has nothing left to do, unless it is listening for a line. */
function idle() {
  run.isAwake = false;
  setImmediate(() => {
    if (run.status !== undefined) return finish();
    if (run.isAwake) return;
    setImmediate(ignore);
    // Node's own status for a module that waits for ever.
    exit(run.process.exitCode ?? (run.isLoading ? 13 : undefined));
  });
  if (run.status === undefined) run.process.emit("beforeExit");
}

function finish(isLast = false) {
  const { status, errors, hasSpilt } = run;
  const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
  writeSync(1, mark("errors") + errors);
  if (isLast || hasSpilt || ++runs === MAX_RUNS || used > limit / 3) {
    process.reallyExit(status);
  }
  run = undefined;
  process.off("uncaughtException", ignore);
  putBack();
  spins.tell = undefined;
  writeSync(1, mark(`done ${status}`));
  setImmediate(begin);
}

function serve() {
  for (const owner of [fs, fs.promises]) {
    for (const name of functionsOf(owner, /^[a-z]/)) {
      owner[name] = guarded(owner[name]);
    }
  }
  fs.writeSync = guardedWrite;
  putBack = remember([...SHARED, Buffer, Buffer.prototype, performance]);
  process.on("beforeExit", idle);
  // A crash is left to Node, which tells it best. What the run said before must come first.
  process.on("uncaughtExceptionMonitor", () => {
    if (run.status === undefined) writeSync(2, run.errors);
  });
  begin();
}

// Using modules in a realm is still called experimental, which is no concern of the program's.
process.removeAllListeners("warning");
if (isModule && !canImport(entry)) require("./main.cjs");
else Module.runMain = serve;
