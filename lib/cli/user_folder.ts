import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * Gives the folder where the user stands. `deno task` moves to the project's
 * folder and leaves the user's in INIT_CWD. Anywhere else that variable was
 * inherited from some other tool, and means nothing.
 */
export function userFolder(): string {
  const inProject = fileURLToPath(Deno.mainModule) === resolve("main.ts");
  return (inProject && Deno.env.get("INIT_CWD")) || Deno.cwd();
}
