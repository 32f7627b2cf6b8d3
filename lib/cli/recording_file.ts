import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { visible } from "../harness/visible.ts";
import { warn } from "../terminal/stdio.ts";
import { fileError, UserError } from "../user_error.ts";
import { userFolder } from "./user_folder.ts";

/**
 * Gives the function that saves a recording, as often as it improves. A bad path
 * is refused now, not when the game is over, and no file is touched until then.
 * With `backUp`, which needs leave to read, an older recording is kept beside it.
 */
export function openRecording(
  path: string,
  { backUp = false } = {},
): (text: string) => void {
  const whole = resolve(userFolder(), path);
  let isOld: boolean;
  try {
    Deno.mkdirSync(dirname(whole), { recursive: true });
    isOld = sizeOfWritable(whole) > 0;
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
      if (isOld && backUp) {
        let ending = ".bak";
        for (let n = 2; existsSync(whole + ending); n++) ending = `.${n}.bak`;
        Deno.copyFileSync(whole, whole + ending);
        warn(`The older recording is kept as ${visible(path + ending)}.`);
        isOld = false;
      }
      Deno.writeTextFileSync(whole, text);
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
