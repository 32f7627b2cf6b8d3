// Scripts `crypto`. It is slow to load, so only a program that names it pays.

const crypto = require("node:crypto");
const { between, outcome, run } = require("./protocol.cjs");

/** As the protocol's `integer`, stretched over this many bits: 31 or 32. */
function integer(bits) {
  const { index, count } = outcome("integer");
  // The generator is a bit short, and borrows one from its middle.
  if (bits === 32 && count === 2 ** 31) return 2 * index + (index >> 15 & 1);
  const rounds = Math.floor(2 ** bits / count);
  return Math.floor((index + 0.5) / count * rounds) * count + index;
}

function getRandomValues(array) {
  const bits = 8 * array.BYTES_PER_ELEMENT;
  for (let place = 0; place < array.length; place++) {
    if (bits < 32) array[place] = between(0, 2 ** bits - 1);
    else if (bits > 32) array[place] = BigInt(integer(31));
    else array[place] = integer(array instanceof Uint32Array ? 32 : 31);
  }
  return array;
}

function answer(value, callback) {
  return callback ? queueMicrotask(() => callback(null, value)) : value;
}

if (run.isScripted) {
  const { randomInt } = crypto;
  crypto.randomInt = (...args) => {
    const callback = typeof args.at(-1) === "function" && args.pop();
    const [low, bound] = args.length === 1 ? [0, ...args] : args;
    randomInt(low, bound); // May complain.
    return answer(between(low, bound - 1), callback);
  };
  crypto.randomBytes = (size, callback) =>
    answer(getRandomValues(Buffer.alloc(size)), callback);
  Object.getPrototypeOf(crypto.webcrypto).getRandomValues = getRandomValues;
  require("node:module").syncBuiltinESMExports();
}
