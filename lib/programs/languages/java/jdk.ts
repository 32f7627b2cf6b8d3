/**
 * Finds the JDK.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { UserError } from "../../../user_error.ts";
import { askTool, EXE, findTool } from "../../tools.ts";

const NEED = "A Java program needs a JDK, 11 or later";

/** Gives the real `java` that belongs to the `javac` on the PATH. */
export async function findJava(): Promise<string> {
  const javac = findTool("javac", NEED);
  const above = dirname(dirname(Deno.realPathSync(javac)));
  const isJdk = existsSync(join(above, "lib", "modules"));
  return join(isJdk ? above : await homeBehind(javac), "bin", `java${EXE}`);
}

/**
 * macOS, Oracle's installer and version managers put a launcher on the PATH. It
 * needs the user's environment, and may have no JDK behind it.
 */
async function homeBehind(launcher: string): Promise<string> {
  const said = await askTool(
    launcher,
    ...["file", "stderr", "sun.stderr"].map((of) => `-J-D${of}.encoding=UTF-8`),
    ...["-J-XshowSettings:properties", "-J-version"],
  ).catch((error) => {
    throw new UserError(`${NEED}, but ${error.message}`);
  });
  const home = said.match(/^ *java\.home = (.+)/m)?.[1];
  if (!home) throw new UserError(`${NEED}, but ${launcher} belongs to none.`);
  return home;
}
