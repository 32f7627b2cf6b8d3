import { dirname, resolve } from "node:path";
import { write } from "../terminal/stdio.ts";
import { fileError, UserError } from "../user_error.ts";
import { userFolder } from "./user_folder.ts";

/**
 * Opens the file for a recording, and gives the function that saves to it. A
 * bad path is refused now, not when the game is over, and an old recording is
 * kept until the new one is ready.
 */
export function openRecording(path: string): (text: string) => void {
  let file: Deno.FsFile;
  let size: number;
  try {
    const options = { write: true, create: true };
    const whole = resolve(userFolder(), path);
    Deno.mkdirSync(dirname(whole), { recursive: true });
    file = Deno.openSync(whole, options);
    size = file.seekSync(0, Deno.SeekMode.End);
  } catch (error) {
    throw fileError("write", path, error);
  }
  if (size > 0 && !/\.transcript$/i.test(path)) {
    throw new UserError(
      `${path} exists and is not a .transcript file, so it was left alone.`,
    );
  }
  return (text) => {
    if (size > 0) file.truncateSync();
    file.seekSync(0, Deno.SeekMode.Start);
    write(text, file);
    file.close();
  };
}
