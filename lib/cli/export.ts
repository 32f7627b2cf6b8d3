/**
 * `export`: writes a suite for the students, without its hidden transcripts.
 *
 * @module
 */

import { basename, resolve } from "node:path";
import { exportTo } from "../authoring/export/folder.ts";
import { studentsCopy } from "../authoring/export/students_copy.ts";
import { SETTINGS, within } from "../marking/find.ts";
import { visible } from "../transcript/visible.ts";
import { print } from "../terminal/stdio.ts";
import { UserError } from "../user_error.ts";
import { defineCommand } from "./command.ts";
import { findOne } from "./suite_flags.ts";

export default defineCommand({
  arguments: "SUITE FOLDER",
  help: () =>
    `Writes a suite for the students: the transcripts that are not hidden, their data
files, the libraries, and a note on how to run it. Run it again after a change.`,
  flags: {},

  async run([path, folder], _flags, catalog): Promise<number> {
    const found = await findOne(path, catalog);
    const { root, texts, chosen, isBundled } = found;
    if (chosen.length < within("", texts).length) {
      throw new UserError(
        `export takes a whole suite: name ${root}, which has the ${SETTINGS}.`,
      );
    }
    const name = basename(resolve(folder));
    const { files, provided, keptBack, share } = studentsCopy(found, name);
    const removed = exportTo(folder, files, isBundled ? undefined : root);
    const listed = (title: string, paths: readonly string[]): string[] =>
      paths.length > 0 ? [title, ...paths.map((each) => `  ${each}`)] : [];
    print(
      [
        `Wrote ${folder}. ${share}`,
        ...listed("Students also get these files and libraries:", provided),
        ...listed(
          "Kept back, since only hidden transcripts are given them:",
          keptBack,
        ),
        ...listed("Removed from the earlier export:", removed),
      ].map(visible).join("\n"),
    );
    return 0;
  },
});
