// Ctrl-Z and fg, in a shell with job control.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { MAIN, ROOT, writeFiles } from "../support.ts";
import { terminalTest } from "./pty.ts";

const pause = (ms: number) => new Promise((wake) => setTimeout(wake, ms));

for (
  const [how, words] of [
    ["deno task", `task -q --config "${ROOT}/deno.json"`],
    ["deno run", `run -q -A "${MAIN}"`],
  ]
) {
  terminalTest(
    `Ctrl-Z and fg cost no mark under ${how}`,
    ["env", "-u", "INIT_CWD", "HISTFILE=", "bash", "--norc"],
    async ({ tmux, press, folder }) => {
      writeFiles(folder, {
        "suite/a.transcript": "Hi",
        "class/a.py": `import os
os.system("cd ${folder}; touch going; until [ -e go ]; do /bin/sleep 0.1; done")
print("Hi")`,
      });
      const command = `${words} grade suite class --time-limit 0.5`;
      await tmux("send-keys", `"${Deno.execPath()}" ${command}`, "Enter");
      await press("", /0 of 1/);
      while (!existsSync(`${folder}/going`)) await pause(20);
      await press("C-z", /Stopped/);
      await pause(500); // Longer than the limit.
      await press("fg Enter", / fg\n./);
      writeFiles(folder, { go: "" });
      assert.match(await press("", /See grades/), /\na +1 .*marked/);
    },
    ["bash", "python3"],
  );
}
