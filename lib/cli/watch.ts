import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { TranscriptError } from "../transcript/transcript.ts";
import { visible } from "../transcript/visible.ts";
import { print } from "../terminal/stdio.ts";
import { UserError } from "../user_error.ts";

/** An editor's save is several events close together. */
const SETTLE_MILLISECONDS = 100;

/** Runs a job that prints, now and at each save, and outlives its errors. */
export function watch(
  paths: string[],
  matters: (path: string) => boolean,
  job: () => Promise<unknown>,
): Promise<never> {
  return onEachSave(paths, matters, async () => {
    await job().catch((error) => {
      if (!(error instanceof UserError || error instanceof TranscriptError)) {
        throw error;
      }
      print(visible(error.message));
    });
    print("Watching for changes. Ctrl-C stops.\n");
  });
}

/** Runs a job now, and again whenever a file that `matters` is saved. */
export async function onEachSave(
  paths: string[],
  matters: (path: string) => boolean,
  job: () => Promise<unknown>,
): Promise<never> {
  let changed = Promise.withResolvers<void>();
  const present = paths.filter(existsSync);
  if (present.length === 0) {
    throw new UserError("--watch needs a program or a transcript on disk.");
  }
  for (const path of present) {
    // Editors replace a file to save it, so it is its folder that is watched.
    const recursive = Deno.statSync(path).isDirectory;
    const events = Deno.watchFs(recursive ? path : dirname(path), {
      recursive,
    });
    (async () => {
      for await (const { kind, paths } of events) {
        if (kind !== "access" && paths.some(matters)) changed.resolve();
      }
    })();
  }

  while (true) {
    await job();
    await changed.promise;
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MILLISECONDS));
    changed = Promise.withResolvers();
  }
}
