import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { UserError } from "../user_error.ts";

/** Gives a module and all that it imports as one file of JavaScript. */
export function bundleOf(url: string): Uint8Array {
  // The installed command is such a file already.
  if (import.meta.url.endsWith(".js")) {
    return Deno.readFileSync(new URL(import.meta.url));
  }
  const path = fileURLToPath(url);
  const { success, stdout, stderr } = new Deno.Command(Deno.execPath(), {
    args: ["bundle", "--quiet", path],
    cwd: dirname(path),
  }).outputSync();
  if (success) return stdout;
  throw new UserError(
    `deno bundle failed: ${new TextDecoder().decode(stderr)}`,
  );
}
