/**
 * `deno task snippets`: rewrites the snippets and plots that have gone stale.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { save } from "../../lib/save.ts";
import { plots } from "./plots.ts";
import { documents, read, ROOT, runTask } from "./project.ts";
import { withFreshSnippets } from "./snippets.ts";

/** Gives each file that is out of date, with what it should hold. */
export async function staleFiles(): Promise<[string, string][]> {
  const fresh = plots();
  for (const path of documents()) {
    fresh[path] = await withFreshSnippets(path, read(path));
  }
  return Object.entries(fresh).filter(([path, text]) =>
    !existsSync(join(ROOT, path)) || read(path) !== text
  );
}

if (import.meta.main) {
  await runTask(async () => {
    for (const [path, text] of await staleFiles()) {
      save(join(ROOT, path), text);
      console.log(`Rewrote ${path}`);
    }
  });
}
