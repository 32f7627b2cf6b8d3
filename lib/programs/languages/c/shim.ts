/**
 * The shim's files, under the names that the compiler must find them by.
 *
 * @module
 */

import random from "./shim/random.hpp" with { type: "text" };

export { default as "c/include/algorithm" } from "./shim/algorithm.hpp" with { type: "text" };
export { default as "c/include/loaded_dice.h" } from "./shim/loaded_dice.h" with { type: "text" };
export { default as "c/no_sync.cpp" } from "./shim/no_sync.cpp" with { type: "text" };
export { default as "c/shim.c" } from "./shim/shim.c" with { type: "text" };
export { default as "c/void_main.c" } from "./shim/void_main.c" with { type: "text" };
export { default as "c/parts/calls.c" } from "./shim/parts/calls.c" with { type: "text" };
export { default as "c/parts/events.c" } from "./shim/parts/events.c" with { type: "text" };
export { default as "c/parts/hold.c" } from "./shim/parts/hold.c" with { type: "text" };
export { default as "c/parts/keyboard.c" } from "./shim/parts/keyboard.c" with { type: "text" };
export { default as "c/parts/library.c" } from "./shim/parts/library.c" with { type: "text" };
export { default as "c/parts/script.c" } from "./shim/parts/script.c" with { type: "text" };
export { default as "c/parts/server.c" } from "./shim/parts/server.c" with { type: "text" };
export { default as "c/parts/trace.c" } from "./shim/parts/trace.c" with { type: "text" };

/** A macro cannot define another, so each name that the header lists gets one here. */
const RANDOM: string = random + random.match(/(?<=^LOADED_DICE_\w+\()\w+/gm)!
  .map((name) => `#define ${name} loaded_dice_${name}\n`).join("");

/** What a beginner gets from gcc's `<bits/stdc++.h>`, which libc++ lacks. */
const EVERYTHING: string = `algorithm array bitset cassert cctype cfloat chrono
  climits cmath complex cstdint cstdio cstdlib cstring ctime deque fstream
  functional iomanip iostream iterator limits list map memory numeric optional
  queue random regex set sstream stack stdexcept string thread tuple
  unordered_map unordered_set utility variant vector`.split(/\s+/)
  .map((name) => `#include <${name}>\n`).join("");

export { EVERYTHING as "c/spare/bits/stdc++.h", RANDOM as "c/include/random" };
