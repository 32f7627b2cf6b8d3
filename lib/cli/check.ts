/**
 * `check`: replays transcripts and says what differs.
 *
 * @module
 */

import { join } from "node:path";
import { bundledNames, find } from "../grading/find.ts";
import { formatFailure } from "../harness/failure.ts";
import { parseTranscript } from "../harness/parse.ts";
import { replay } from "../harness/replay.ts";
import { visible } from "../harness/visible.ts";
import { print } from "../terminal/stdio.ts";
import { paint } from "../terminal/style.ts";
import { defineCommand } from "./command.ts";
import { oneOf, unknown } from "./suggest.ts";

export default defineCommand({
  arguments: "[PATH...]",
  help: () => "Replays transcripts: files, folders or bundled suites.",
  flags: {},

  async run(paths, _flags, catalog): Promise<number> {
    const bundled = await catalog.bundled();
    const names = bundledNames(bundled);
    let [passed, failed] = [0, 0];
    for (const path of paths.length > 0 ? paths : names) {
      const found = find(path, bundled);
      if (!found) throw await unknown("file, folder or suite", path, names);
      for (const file of found.chosen) {
        const name = visible(join(found.root, file));
        const transcript = parseTranscript(found.texts[file], name);
        const game = await oneOf(
          "game",
          transcript.game?.name ?? catalog.defaultGame,
          Object.keys(catalog.games),
        );
        const failure = await replay(catalog.games[game], transcript);
        if (failure) failed++;
        else passed++;
        print(
          failure
            ? `${paint("red", "FAIL")} ${formatFailure(failure)}\n`
            : `${paint("green", "ok")}   ${name}`,
        );
      }
    }
    print(`\n${passed} passed, ${failed} failed`);
    return failed > 0 ? 1 : 0;
  },
});
