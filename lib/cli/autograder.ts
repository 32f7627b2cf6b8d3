/**
 * `autograder`: builds a zip for Gradescope, with the harness, a suite, and the
 * two scripts that Gradescope looks for.
 *
 * @module
 */

import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { Buffer } from "node:buffer";
import { driverFiles } from "../marking/drivers.ts";
import { SETTINGS, within } from "../marking/find.ts";
import runAutograder from "../marking/gradescope/run_autograder" with {
  type: "text",
};
import setup from "../marking/gradescope/setup.sh" with { type: "text" };
import { readSuite } from "../marking/suite.ts";
import { visible } from "../transcript/visible.ts";
import { print } from "../terminal/stdio.ts";
import { UserError } from "../user_error.ts";
import { bundleOf, WHOLE } from "./bundle.ts";
import { defineCommand } from "./command.ts";
import { save } from "../save.ts";
import { findOne } from "./suite_flags.ts";

export default defineCommand({
  arguments: "SUITE [FILE]",
  help: () => "Builds a Gradescope autograder for a suite, as autograder.zip.",
  flags: {},

  async run([path, file = "autograder.zip"], _flags, catalog): Promise<number> {
    if (!/\.zip$/i.test(file)) throw new UserError(`${file} must end in .zip.`);
    const found = await findOne(path, catalog);
    const { tests, courseFiles } = readSuite(found);
    if (tests.length < within("", found.texts).length) {
      throw new UserError(
        `An autograder takes a whole suite: name ${found.root}, which has the ${SETTINGS}.`,
      );
    }
    const suite = new Map<string, string | Uint8Array>([
      ...Object.entries(found.texts),
      ...courseFiles.map(({ path, bytes }) => [path, bytes] as const),
      ...driverFiles(tests),
    ]);

    const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
    const add = async (
      name: string,
      content: string | Uint8Array,
      executable: boolean = false,
    ): Promise<void> => {
      const reader = new Uint8ArrayReader(Buffer.from(content));
      await zip.add(name, reader, { executable });
    };
    // A shell chokes on a Windows clone's line ends.
    await add("setup.sh", setup.replaceAll("\r\n", "\n"), true);
    await add("run_autograder", runAutograder.replaceAll("\r\n", "\n"), true);
    await add("deno-version", Deno.version.deno);
    await add(WHOLE, bundleOf(Deno.mainModule));
    for (const [path, content] of suite) await add(`suite/${path}`, content);
    save(file, await zip.close());
    print(`Wrote ${visible(file)}, with ${tests.length} transcripts.`);
    return 0;
  },
});
