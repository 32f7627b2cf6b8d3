/**
 * `autograder`: builds a zip for Gradescope.
 *
 * @module
 */

import { autograderZip } from "../marking/autograder.ts";
import { driverFiles } from "../marking/drivers.ts";
import { SETTINGS, within } from "../marking/find.ts";
import { readSuite } from "../marking/suite.ts";
import { visible } from "../transcript/visible.ts";
import { print } from "../terminal/stdio.ts";
import { UserError } from "../user_error.ts";
import { bundleOf } from "./bundle.ts";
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
    const provided = courseFiles.map(({ path, bytes }) => [path, bytes]);
    save(
      file,
      autograderZip(
        {
          ...found.texts,
          ...Object.fromEntries([...provided, ...driverFiles(tests)]),
        },
        bundleOf(Deno.mainModule),
      ),
    );
    print(`Wrote ${visible(file)}, with ${tests.length} transcripts.`);
    return 0;
  },
});
