import { lstatSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { fileError } from "./user_error.ts";

/**
 * Writes a file, making its folder if need be. An ordinary file is replaced in one
 * step, so that a full disk or a crash leaves the older one whole.
 */
export function save(path: string, content: string | Uint8Array): void {
  const bytes = typeof content === "string"
    ? new TextEncoder().encode(content)
    : content;
  try {
    Deno.mkdirSync(dirname(path), { recursive: true });
    const old = lstatSync(path, { throwIfNoEntry: false });
    if (!old?.isFile()) return Deno.writeFileSync(path, bytes);

    const draft = Deno.makeTempFileSync({ dir: dirname(path), prefix: "." });
    try {
      Deno.writeFileSync(draft, bytes, { mode: old.mode });
      Deno.renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw fileError("write", path, error);
  }
}
