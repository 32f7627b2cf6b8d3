// Scripts Math.random, and the shuffle that beginners make of it.

const { draw } = require("./protocol.cjs");

/** Thrown to break off a sort, which leaves its array as it was. */
const IS_SHUFFLE = Symbol();

/** The comparator of the sort under way. */
let comparator;

/** True of `() => …`, and of `(a, b) => …` if it never looks at either. */
function ignoresItems(compare) {
  if (compare.length === 0) return true;
  const [, names, body] = `${compare}`.match(/^[\w\s]*\(([\w\s,]*)\)(.*)/s) ??
    [];
  if (!names) return false;
  const words = body.match(/\w+/g);
  return !names.match(/\w+/g).some((name) => words.includes(name));
}

Math.random = function random() {
  if (comparator && ignoresItems(comparator)) throw IS_SHUFFLE;
  return draw("fraction");
};

function shuffle(items) {
  const left = Array.from(items);
  for (let place = 0; left.length > 0; place++) {
    const index = Math.floor(draw("deal", left.length) * left.length);
    items[place] = left.splice(index, 1)[0];
  }
  return items;
}

for (const name of ["sort", "toSorted"]) {
  const plain = Array.prototype[name];
  if (!plain) continue;
  Array.prototype[name] = function (compare) {
    const outer = comparator;
    comparator = compare;
    try {
      return plain.call(this, compare);
    } catch (thrown) {
      if (thrown !== IS_SHUFFLE) throw thrown;
    } finally {
      comparator = outer;
    }
    return shuffle(name === "sort" ? this : Array.from(this));
  };
}
