import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { visible } from "../transcript/visible.ts";
import { warn } from "../terminal/stdio.ts";
import { fileError, UserError } from "../user_error.ts";

/**
 * Gives the function that saves a recording, as often as it improves. A bad path
 * is refused now, not when the game is over, and no file is touched until then.
 * An older recording is kept beside it.
 */
export function openRecording(
  path: string,
): (text: string) => void {
  let isOld: boolean;
  try {
    Deno.mkdirSync(dirname(path), { recursive: true });
    isOld = sizeOfWritable(path) > 0;
  } catch (error) {
    throw fileError("write", path, error);
  }
  if (isOld && !/\.transcript$/i.test(path)) {
    throw new UserError(
      `${path} exists and is not a .transcript file, so it was left alone.`,
    );
  }
  return (text) => {
    try {
      if (isOld) {
        let ending = ".bak";
        for (let n = 2; existsSync(path + ending); n++) ending = `.${n}.bak`;
        Deno.copyFileSync(path, path + ending);
        warn(`The older recording is kept as ${visible(path + ending)}.`);
        isOld = false;
      }
      Deno.writeTextFileSync(path, text);
    } catch (error) {
      throw fileError("write", path, error);
    }
  };
}

/** Throws unless a file could be written here, and leaves none behind. */
function sizeOfWritable(path: string): number {
  try {
    Deno.openSync(path, { write: true, createNew: true }).close();
    Deno.removeSync(path);
    return 0;
  } catch (error) {
    if (!(error instanceof Deno.errors.AlreadyExists)) throw error;
    using file = Deno.openSync(path, { write: true });
    return file.seekSync(0, Deno.SeekMode.End);
  }
}
