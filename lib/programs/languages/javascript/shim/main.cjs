// Loaded before a JavaScript or TypeScript program, on Node or on Deno.

const Module = require("node:module");

function install() {
  const { stdout } = process;
  // Node makes a pipe non-blocking, and would drop what it still held at exit.
  stdout._handle?.setBlocking?.(true);
  const isScripted = require("./protocol.cjs").start();
  if (isScripted) require("./chance.cjs");
  require("./clock.cjs");
  require("./keyboard.cjs");
  Object.defineProperty(process, "stdin", {
    get: () => require("./stdin.cjs"),
  });

  // What a terminal has, and a pipe has not.
  for (
    const name of ["clearLine", "clearScreenDown", "cursorTo", "moveCursor"]
  ) {
    stdout[name] = () => true;
  }
  Object.defineProperties(stdout, {
    columns: { value: 80 },
    rows: { value: 24 },
  });
  if (globalThis.Deno) Deno.consoleSize = () => ({ columns: 80, rows: 24 });

  // The stand-ins come before a copy that the program brought with it.
  const { _load } = Module;
  const standIn =
    /^(?:.*\/node_modules\/)?(prompt-sync|readline-sync)(?:\/index\.js|\/lib\/.*)?$/;
  Module._load = (request, ...rest) => {
    const name = standIn.exec(request)?.[1];
    return _load(name ? `${__dirname}/${name}.cjs` : request, ...rest);
  };

  Module.syncBuiltinESMExports();
  return isScripted;
}

// A worker or a forked child loads this too, but is no part of the protocol.
exports.isScripted = Boolean(process.env.LOADED_DICE_TOKEN) && install();
delete process.env.LOADED_DICE_TOKEN;
