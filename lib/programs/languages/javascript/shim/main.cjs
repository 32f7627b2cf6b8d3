// Loaded before a JavaScript or TypeScript program, on Node or on Deno.

const Module = require("node:module");

/** They come before a copy of the package that the program brought with it. */
function useStandIns() {
  const { _load, prototype: { _compile } } = Module;
  const pathOf = (name) => `${__dirname}/${name}.cjs`;
  Module._load = (name, ...rest) =>
    _load(/^(prompt|readline)-sync$/.test(name) ? pathOf(name) : name, ...rest);
  // Node's `import` finds the package's file by itself.
  Module.prototype._compile = function (text, path, ...rest) {
    const name = path.match(/\/node_modules\/((prompt|readline)-sync)\//)?.[1];
    if (!name) return _compile.call(this, text, path, ...rest);
    this.exports = require(pathOf(name));
  };
}

// A worker or a forked child loads this too, but is no part of the protocol.
if (process.env.LOADED_DICE_TOKEN) {
  // Node makes a pipe non-blocking, and would drop what it still held at exit.
  process.stdout._handle?.setBlocking?.(true);
  require("./install.cjs");
  delete process.env.LOADED_DICE_TOKEN;
  if (globalThis.Deno) {
    Deno.consoleSize = () => ({ columns: 80, rows: 24 });
    console.clear = () => {}; // As on Node.
    // TypeScript that was written for Node may use it.
    globalThis.require = Module.createRequire(Deno.mainModule);
  }

  useStandIns();
  Module.syncBuiltinESMExports();
}
