import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { UserError } from "../user_error.ts";

/** Gives a module and all that it imports as one file of JavaScript. */
export function bundleOf(url: string): Uint8Array {
  const path = fileURLToPath(url);
  // The installed command is such a file already.
  if (path.endsWith(".js")) return Deno.readFileSync(path);

  const { success, stdout, stderr } = new Deno.Command(Deno.execPath(), {
    args: ["bundle", "--quiet", path],
    cwd: dirname(path),
  }).outputSync();
  if (success) return stdout;
  throw new UserError(
    `deno bundle failed: ${new TextDecoder().decode(stderr)}`,
  );
}
