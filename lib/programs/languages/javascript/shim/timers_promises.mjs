// On Deno, `import { setTimeout }` does not see what clock.cjs has changed.

const timers = process.getBuiltinModule("node:timers/promises");

export * from "node:timers/promises";
export const setTimeout = (...args) => timers.setTimeout(...args);
export default timers;
