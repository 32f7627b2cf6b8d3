/**
 * `deno task book`: builds the site from the README and all that it leads to.
 * The pages need no network and no server.
 *
 * @module
 */

import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { save } from "../../lib/save.ts";
import { API } from "./api.ts";
import { layout } from "./layout.ts";
import { isPicture, type Page, pageFor, placeOf } from "./pages.ts";
import { deno, read, ROOT, runTask } from "./project.ts";
import { searchPage } from "./search.ts";

const STYLES = ["page", "widgets", "game", "print"]
  .map((name) => `docs/site/${name}.css`);
const SCRIPTS = { "book.js": "main.ts", "search.js": "search.ts" };

export async function buildSite(folder: string): Promise<void> {
  // A loop over a set also visits what is added on the way.
  const paths = new Set(["README.md", API]);
  const pages: Page[] = [];
  for (const path of paths) {
    if (isPicture(path)) continue;
    pages.push(await pageFor(path));
    for (const target of pages.at(-1)!.targets) paths.add(target);
  }

  for (const page of [...pages, searchPage(pages)]) {
    save(join(folder, placeOf(page.path)), layout(page, pages));
  }
  for (const path of [...paths].filter(isPicture)) {
    save(join(folder, path), Deno.readFileSync(join(ROOT, path)));
  }
  save(join(folder, "book.css"), STYLES.map(read).join("\n"));

  // Browsers refuse to load a module from a file, so these are plain scripts.
  for (const [script, source] of Object.entries(SCRIPTS)) {
    await deno(
      ...["bundle", "--platform=browser", "--format=iife", "--minify"],
      "--config=docs/site/deno.json",
      `--output=${join(folder, script)}`,
      `docs/site/browser/${source}`,
    );
  }
}

if (import.meta.main) {
  await runTask(async () => {
    const folder = join(ROOT, "docs/site/dist");
    rmSync(folder, { recursive: true, force: true });
    await buildSite(folder);
    console.log(`Open ${pathToFileURL(join(folder, "index.html"))}`);
  });
}
