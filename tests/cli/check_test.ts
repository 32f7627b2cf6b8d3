import assert from "node:assert/strict";
import { cli, systemTest, writeFiles } from "../support.ts";

const GOOD = "...\nPlease select a game: <<q>>\n";

systemTest("check runs every bundled suite by default", async (cwd) => {
  const { code, out } = await cli(["check"], { cwd });
  assert.equal(code, 0);
  assert.match(out, /samples\/crag[^]*\n\d+ passed, 0 failed\n$/);
  assert.match(out, /reference\/horses/);
});

systemTest("check runs files, folders and suites together", async (cwd) => {
  writeFiles(cwd, {
    "one.transcript": GOOD,
    "more/deep/TWO.TRANSCRIPT": GOOD,
    "more/bad.transcript": "Hello\n",
    "samples/Main.java": "",
  });
  const args = ["check", "one.transcript", "more", "samples/menu"];
  const { code, out } = await cli(args, { cwd });
  assert.equal(code, 1);
  assert.match(out, /more\/bad.transcript:1:1/);
  assert.match(out, /\n3 passed, 1 failed\n$/);
});

systemTest("what cannot be checked is an error, never a pass", async (cwd) => {
  writeFiles(cwd, {
    "empty/notes.txt": "",
    "mark.transcript": "a\n{{9}}\n",
    "game.transcript": "---\ngame: crog\n---\na",
    "latin1.transcript": new Uint8Array([97, 10, 0xe9, 10]),
    "huge.transcript": new Uint8Array(10_000_001),
  });
  for (
    const [path, message] of [
      ["empty", /no \.transcript file in empty/],
      ["sampels", /Did you mean samples\?/],
      ["mark.transcript", /^mark.transcript:2: A die cannot show 9/],
      ["game.transcript", /Did you mean crag\?/],
      ["latin1.transcript", /^latin1.transcript:2: .*UTF-8/],
      ["huge.transcript", /10 MB/],
    ] as const
  ) {
    const { code, err } = await cli(["check", path], { cwd });
    assert.equal(code, 2, path);
    assert.match(err, message);
  }
});
