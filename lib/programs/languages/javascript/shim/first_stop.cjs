// Stops a debugger at the program's first line. Deno's own --inspect-brk would
// stop in the shim, and then wait for a second debugger.

require("node:module").registerHooks({
  load(url, context, next) {
    const loaded = next(url, context);
    if (url !== Deno.mainModule || !loaded.source) return loaded;
    const source = `${loaded.source}`
      .replace(/^\uFEFF?(#!.*\r?\n)?(["']use strict["'];)?/, "$&debugger;");
    return { ...loaded, source };
  },
});
