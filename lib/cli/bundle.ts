import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { UserError } from "../user_error.ts";

/** The whole command in one file, which is installed beside its pieces. */
export const WHOLE = "loaded-dice.js";

/** Gives a module and all that it imports as one file of JavaScript. */
export function bundleOf(url: string, ...flags: string[]): Uint8Array {
  if (import.meta.url.endsWith(".js")) {
    return Deno.readFileSync(new URL(WHOLE, import.meta.url));
  }
  const path = fileURLToPath(url);
  const { success, stdout, stderr } = new Deno.Command(Deno.execPath(), {
    args: ["bundle", "--quiet", ...flags, path],
    cwd: dirname(path),
  }).outputSync();
  if (success) return stdout;
  throw new UserError(
    `deno bundle failed: ${new TextDecoder().decode(stderr)}`,
  );
}
