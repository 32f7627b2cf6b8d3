// Stands in for the package readline-sync, which opens the terminal itself.
// A key is a line here, of which the first character counts.

const { ask } = require("./keyboard.cjs");

const defaults = {
  prompt: "> ",
  limitMessage: "Input another, please.$<( [)limit(])>",
};

function line(query) {
  const text = ask(query ?? "");
  if (text === null) throw new Error("There is no more input to read.");
  return text;
}

function matches(text, wanted, { caseSensitive }) {
  const fold = (each) => caseSensitive ? `${each}` : `${each}`.toLowerCase();
  return [wanted ?? []].flat().some((each) => {
    if (typeof each === "function") return each(text);
    return each instanceof RegExp ? each.test(text) : fold(each) === fold(text);
  });
}

/** Fills in the placeholders that the package's own messages use. */
function filled(text, { limit, defaultInput = "" }, lastInput = "") {
  const words = [limit ?? []].flat().filter((each) => each !== Object(each));
  const values = {
    limit: words.join(words.length > 2 ? ", " : "/"),
    defaultInput,
    lastInput,
  };
  return `${text ?? ""}`.replace(
    /\$<(?:\((.*?)\))?(limit|defaultInput|lastInput)(?:\((.*?)\))?>/g,
    (_, before = "", name, after = "") =>
      values[name] === "" ? "" : before + values[name] + after,
  );
}

function meaning(text, options) {
  if (matches(text, options.trueValue, options)) return true;
  return matches(text, options.falseValue, options) ? false : text;
}

function question(query, given) {
  const options = { ...defaults, ...given };
  while (true) {
    const typed = line(filled(query, options));
    const text = (options.keepWhitespace ? typed : typed.trim()) ||
      `${options.defaultInput ?? ""}`;
    if (!options.limit || matches(text, options.limit, options)) {
      return meaning(text, options);
    }
    if (options.limitMessage) {
      console.log(filled(options.limitMessage, options, text));
    }
  }
}

function numberReader(parse) {
  return (query, options) =>
    parse(question(query, {
      limitMessage: "Input valid number, please.",
      ...options,
      limit: (text) => !Number.isNaN(parse(text)),
    }));
}

function keyIn(query, options = {}) {
  const limit = [options.limit ?? []].flat().join("").replace(
    /\$<(.)-(.)>/g,
    (_, first, last) => {
      const [from, to] = [first.charCodeAt(), last.charCodeAt()];
      const codes = Array.from({ length: to - from + 1 }, (_, n) => from + n);
      return String.fromCharCode(...codes);
    },
  );
  let key = line(query).charAt(0);
  while (limit && !matches(key, [...limit], options)) key = line("").charAt(0);
  return meaning(key, options);
}

function guided(query, guide, options) {
  return options?.guide === false
    ? query
    : `${`${query}`.replace(/\s*:?\s*$/, "")} ${guide}`;
}

function yesOrNo(limit, query = "Are you sure? ", options) {
  const meanings = { limit, trueValue: "y", falseValue: "n" };
  return keyIn(guided(query, "[y/n]: ", options), meanings);
}

function keyInSelect(items, query = "Choose one from list: ", options = {}) {
  const keys = [
    ..."123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ".slice(0, items.length),
  ];
  const lines = items.map((item, n) => `[${keys[n]}] ${`${item}`.trim()}\n`);
  const shown = keys.length > 3 ? [`1...${keys.at(-1)}`] : [...keys];
  const { cancel = true } = options;
  if (cancel !== false) {
    lines.push(`[0] ${cancel === true ? "CANCEL" : cancel}\n`);
    shown.push("0");
  }
  console.log(`\n${lines.join("")}`);
  const separator = keys.length > 3 ? " / " : shown.length > 2 ? ", " : "/";
  const guide = `[${shown.join(separator)}]: `;
  const limit = cancel === false ? keys : [...keys, "0"];
  const key = keyIn(guided(query, guide, options), { limit });
  return keys.indexOf(key.toUpperCase());
}

exports.question = question;
exports.questionInt = numberReader((text) => parseInt(text, 10));
exports.questionFloat = numberReader(parseFloat);
exports.prompt = (options) =>
  question(options?.prompt ?? defaults.prompt, options);
exports.promptLoop = (handle, options) => {
  while (!handle(exports.prompt(options)));
};
exports.keyIn = keyIn;
exports.keyInYN = (query, options) => yesOrNo("", query, options);
exports.keyInYNStrict = (query, options) => yesOrNo("yn", query, options);
exports.keyInPause = (query = "Continue...", options) =>
  void line(guided(query, "(Hit any key)", options));
exports.keyInSelect = keyInSelect;
exports.setDefaultOptions = (options) => Object.assign(defaults, options);
