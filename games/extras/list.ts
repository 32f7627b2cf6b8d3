/**
 * The games, under the names that `play` and a transcript's header call them by.
 *
 * @module
 */

export { menu } from "./menu/mod.ts";
export { elimination } from "./elimination/mod.ts";
export { calculator21 } from "./calculator21/mod.ts";
export { crag } from "./crag/mod.ts";
export { yacht } from "./yacht/mod.ts";
export { horses } from "./horses/mod.ts";
