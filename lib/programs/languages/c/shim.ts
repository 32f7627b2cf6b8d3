/**
 * The shim's files, under the names that the compiler must find them by.
 *
 * @module
 */

import algorithm from "./shim/algorithm.hpp" with { type: "text" };
import calls from "./shim/calls.c" with { type: "text" };
import hold from "./shim/hold.c" with { type: "text" };
import keyboard from "./shim/keyboard.c" with { type: "text" };
import library from "./shim/library.c" with { type: "text" };
import header from "./shim/loaded_dice.h" with { type: "text" };
import noSync from "./shim/no_sync.cpp" with { type: "text" };
import random from "./shim/random.hpp" with { type: "text" };
import script from "./shim/script.c" with { type: "text" };
import server from "./shim/server.c" with { type: "text" };
import trace from "./shim/trace.c" with { type: "text" };
import voidMain from "./shim/void_main.c" with { type: "text" };

/** What a beginner gets from gcc's `<bits/stdc++.h>`, which libc++ lacks. */
const EVERYTHING = `algorithm array bitset cassert cctype cfloat chrono climits
  cmath complex cstdint cstdio cstdlib cstring ctime deque fstream functional
  iomanip iostream iterator limits list map memory numeric optional queue random
  regex set sstream stack stdexcept string thread tuple unordered_map
  unordered_set utility variant vector`.split(/\s+/);

export const SHIM = {
  "c/include/algorithm": algorithm,
  "c/include/random": random,
  "c/include/loaded_dice.h": header,
  "c/spare/bits/stdc++.h": EVERYTHING.map((name) => `#include <${name}>\n`)
    .join(""),
  // One file compiles in half the time of seven.
  "c/shim.c": [calls, hold, keyboard, library, script, server, trace]
    .join("\n"),
  "c/no_sync.cpp": noSync,
  "c/void_main.c": voidMain,
};
