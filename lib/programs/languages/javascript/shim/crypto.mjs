// On Deno, `import { randomInt }` does not see what crypto.cjs has changed.

const crypto = process.getBuiltinModule("node:crypto");

export * from "node:crypto";
export const randomInt = (...args) => crypto.randomInt(...args);
export const randomBytes = (...args) => crypto.randomBytes(...args);
export default crypto;
