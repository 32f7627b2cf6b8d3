import { dirname } from "node:path";
import { fileError } from "../user_error.ts";

/** Writes a file that the user asked for, making its folder if need be. */
export function save(path: string, content: string | Uint8Array): void {
  try {
    Deno.mkdirSync(dirname(path), { recursive: true });
    if (typeof content === "string") Deno.writeTextFileSync(path, content);
    else Deno.writeFileSync(path, content);
  } catch (error) {
    throw fileError("write", path, error);
  }
}
