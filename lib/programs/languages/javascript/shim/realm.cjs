// Loads a program, and the shim with it, into a fresh set of JavaScript's globals.

const { readFileSync } = require("node:fs");
const { createRequire, isBuiltin } = require("node:module");
const { basename, dirname, join } = require("node:path");
const { fileURLToPath, pathToFileURL } = require("node:url");
const vm = require("node:vm");

const PARAMETERS = ["exports", "require", "module", "__filename", "__dirname"];

/** The parts of the shim that outlive a run. */
const LASTING = ["./calls.cjs", "./spins.cjs"];

/** What Node's own modules make of these kinds must seem to be of the realm. */
const KINDS = [Object, Error, TypeError, RangeError, Array, Promise, Date];

const texts = new Map();

/** A program may rewrite its data, but not its code. */
function textOf(path) {
  if (path.endsWith(".json") || !texts.has(path)) {
    texts.set(path, readFileSync(path, "utf8").replace(/^\uFEFF/, ""));
  }
  return texts.get(path);
}

/** Says whether a module, and all that it imports, will load. If not, Node can best say why. */
exports.canImport = function canImport(path, seen = new Set()) {
  try {
    return seen.has(path) || seen.add(path) &&
        new vm.SourceTextModule(textOf(path)).dependencySpecifiers
          .filter((name) => name.startsWith("."))
          .every((name) => canImport(join(dirname(path), name), seen));
  } catch {
    return false;
  }
};

exports.Realm = class {
  #context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  #modules = new Map();
  #main;

  /** Node's other globals are lent as they are. */
  constructor(own) {
    const global = this.#context;
    for (const name of Object.getOwnPropertyNames(globalThis)) {
      if (name in global) continue;
      const set = (value) =>
        Object.defineProperty(global, name, { value, writable: true });
      Object.defineProperty(global, name, {
        configurable: true,
        get: () => globalThis[name],
        set,
      });
    }
    Object.assign(global, own, { global });

    const { [Symbol.hasInstance]: isOf } = Function.prototype;
    for (const outer of KINDS) {
      const kind = global[outer.name];
      Object.defineProperty(kind, Symbol.hasInstance, {
        value(value) {
          return isOf.call(this, value) ||
            this === kind && value instanceof outer;
        },
      });
    }
  }

  require(name, from) {
    if (/^(node:)?process$/.test(name)) return this.#context.process;
    const isShim = from.startsWith(__dirname);
    if (isBuiltin(name) || isShim && LASTING.includes(name)) {
      return require(name);
    }
    const path = isShim || /^(prompt|readline)-sync$/.test(name)
      ? join(__dirname, `${basename(name, ".cjs")}.cjs`)
      : createRequire(from).resolve(name);
    return (this.#modules.get(path) ?? this.#load(path)).exports;
  }

  runScript(path) {
    this.#load(path, true);
  }

  async runModule(path) {
    const main = this.#import(pathToFileURL(path).href);
    await main.link((name, { identifier }) =>
      this.#import(name.startsWith(".") ? new URL(name, identifier).href : name)
    );
    await main.evaluate();
  }

  #load(filename, isMain = false) {
    const context = this.#context;
    const path = dirname(filename);
    const module = { exports: new context.Object(), filename, path };
    if (isMain) this.#main = module;
    this.#modules.set(filename, module);
    const text = textOf(filename);
    if (filename.endsWith(".json")) module.exports = context.JSON.parse(text);
    else {
      const own = (name) => this.require(name, filename);
      own.main = this.#main;
      const options = { filename, parsingContext: context };
      vm.compileFunction(text, PARAMETERS, options)
        .call(module.exports, module.exports, own, module, filename, path);
    }
    return module;
  }

  #import(identifier) {
    if (!this.#modules.has(identifier)) {
      const options = { identifier, context: this.#context };
      const module = identifier.startsWith("file:")
        ? moduleOfFile(options)
        : moduleAround(this.require(identifier, __filename), options);
      this.#modules.set(identifier, module);
    }
    return this.#modules.get(identifier);
  }
};

function moduleOfFile(options) {
  const url = options.identifier;
  const filename = fileURLToPath(url);
  const facts = { url, filename, dirname: dirname(filename) };
  return new vm.SourceTextModule(textOf(filename), {
    ...options,
    initializeImportMeta: (meta) => Object.assign(meta, facts),
  });
}

/** Makes a module of what `require` gives. */
function moduleAround(whole, options) {
  const names = [];
  for (const name in whole) names.push(name);
  return new vm.SyntheticModule([...names, "default"], function () {
    for (const name of names) this.setExport(name, whole[name]);
    this.setExport("default", whole);
  }, options);
}
