/**
 * The shim's files, under the names that the compiler must find them by.
 *
 * @module
 */

import algorithm from "./shim/algorithm.hpp" with { type: "text" };
import library from "./shim/library.c" with { type: "text" };
import random from "./shim/random.hpp" with { type: "text" };
import script from "./shim/script.c" with { type: "text" };
import server from "./shim/server.c" with { type: "text" };
import header from "./shim/loaded_dice.h" with { type: "text" };
import voidMain from "./shim/void_main.c" with { type: "text" };

export const SHIM = {
  "c/include/algorithm": algorithm,
  "c/include/random": random,
  "c/include/loaded_dice.h": header,
  "c/library.c": library,
  "c/script.c": script,
  "c/server.c": server,
  "c/void_main.c": voidMain,
};
