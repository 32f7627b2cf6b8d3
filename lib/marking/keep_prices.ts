/**
 * Writes one class's prices into a suite, for the next class and for Gradescope.
 *
 * @module
 */

import { applyEdits, modify } from "jsonc-parser";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { visible } from "../transcript/visible.ts";
import { save } from "../save.ts";
import { UserError } from "../user_error.ts";
import { find, SETTINGS, settingsIn } from "./find.ts";
import type { Price } from "./prices.ts";
import { counted } from "./results.ts";
import { parseSettings } from "./settings.ts";

/** Leaves the rest of the file as it is, and gives a sentence on what was done. */
export function keepPrices(
  suite: string,
  prices: ReadonlyMap<string, Price>,
): string {
  const [found, other] = existsSync(suite) && find(suite, {}) || [];
  if (!found || other) {
    throw new UserError(
      `--keep takes the folder of one suite, and ${suite} is none.`,
    );
  }
  if (prices.size === 0) {
    return "You have set no price, so there is none to keep.";
  }

  const file = join(found.root, settingsIn(found.root) ?? SETTINGS);
  let text = found.texts[SETTINGS] ?? '{\n  "format": 1\n}\n';
  parseSettings(text, file);
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  for (const [id, price] of prices) {
    const edits = modify(text, ["prices", id], price, { formattingOptions });
    text = applyEdits(text, edits);
  }
  save(file, text);
  return visible(`Kept ${counted(prices.size, "price")} in ${file}.`);
}
