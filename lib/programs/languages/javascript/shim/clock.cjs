// Sets the clock. Timers go off at once but in order, and put it on as if they had not.

const start = require("./protocol.cjs").run.clock;
const { setImmediate, setTimeout: plainTimeout } = globalThis;
const { clearTimeout: plainClear, Date: PlainDate } = globalThis;

/** Those that are set, by their ids. */
const timers = new Map();
let ids = 0;
let skipped = 0;
let isAwake = false;
let isHeldBack = () => false;

class Timer {
  #id = ++ids;
  #isHeld = true;

  constructor(repeats, callback, delay, ...args) {
    if (typeof callback !== "function") plainTimeout(callback); // Complains.
    this.delay = delay >= 1 ? Number(delay) : 1;
    this.fire = () => {
      if (repeats) this.refresh();
      else this.close();
      callback.apply(this, args);
    };
    this.refresh();
  }

  refresh() {
    this.close().due = skipped + this.delay;
    timers.set(this.#id, this);
    wake();
    return this;
  }

  close() {
    timers.delete(this.#id);
    return this;
  }

  ref() {
    this.#isHeld = true;
    wake();
    return this;
  }

  unref() {
    this.#isHeld = false;
    return this;
  }

  hasRef() {
    return this.#isHeld;
  }

  [Symbol.toPrimitive]() {
    return this.#id;
  }
}

/** Gives the timer that is to go off next, if one may. */
function next() {
  const all = [...timers.values()];
  if (!all.some((timer) => timer.hasRef())) return undefined;
  const first = all.reduce((best, each) => each.due < best.due ? each : best);
  return isHeldBack(first.due) ? undefined : first;
}

function wake() {
  if (isAwake || !next()) return;
  isAwake = true;
  setImmediate(() => {
    isAwake = false;
    const timer = next();
    if (!timer) return;
    skipped = Math.max(skipped, timer.due);
    try {
      timer.fire();
    } finally {
      wake();
    }
  });
}

const setTimeout = (...args) => new Timer(false, ...args);
const setInterval = (...args) => new Timer(true, ...args);
const clearTimeout = (timer) => void timers.delete(Number(timer));
const sleep = (delay, value) =>
  new Promise((resolve) => setTimeout(resolve, delay, value));
setTimeout[Symbol.for("nodejs.util.promisify.custom")] = sleep;

Object.assign(globalThis, { setTimeout, setInterval, clearTimeout });
globalThis.clearInterval = clearTimeout;

const { wait } = Atomics;
Atomics.wait = (array, index, value, delay) => {
  if (!Number.isFinite(delay)) return wait(array, index, value);
  skipped += delay;
  return wait(array, index, value, 0);
};

const { now } = PlainDate;
let ticked = 0;
const tick = () => ticked += performance.now() * 1e6 % 997 / 1000;
PlainDate.now = () => Math.floor((start ? start + tick() : now()) + skipped);
globalThis.Date = new Proxy(PlainDate, {
  apply: () => String(new Date()),
  construct: (_, args, kind) =>
    Reflect.construct(PlainDate, args.length ? args : [Date.now()], kind),
});

const formats = Intl.DateTimeFormat.prototype;
const { get: formatter } = Object.getOwnPropertyDescriptor(formats, "format");
Object.defineProperty(formats, "format", {
  get() {
    return (date = Date.now()) => formatter.call(this)(date);
  },
});

if (globalThis.Temporal) {
  const { Now, Instant } = Temporal;
  Now.instant = () => Instant.fromEpochMilliseconds(Date.now());
  Now.zonedDateTimeISO = (zone = "UTC") =>
    Now.instant().toZonedDateTimeISO(zone);
  for (const kind of ["Date", "Time", "DateTime"]) {
    Now[`plain${kind}ISO`] = (zone) =>
      Now.zonedDateTimeISO(zone)[`toPlain${kind}`]();
  }
}

require("node:timers/promises").setTimeout = sleep;

module.exports = {
  /** Sets a real timer, and gives a way to cancel it. */
  afterReal: (delay, callback) =>
    plainClear.bind(null, plainTimeout(callback, delay)),
  wake,
  now: () => skipped,
  isBusy: () => next() !== undefined,
  /** Takes a test of whether a timer that is due at some time must wait. */
  holdBack: (test) => isHeldBack = test,
};
