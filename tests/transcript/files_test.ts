// Files, messages, clocks and locales, as a transcript spells them.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { writeGiven } from "../../lib/transcript/files.ts";
import { parseTranscript } from "../../lib/transcript/parse.ts";
import { openingOf } from "../../lib/transcript/setup.ts";

Deno.test("a given file is read back exactly", async () => {
  const piece = fc.constantFrom(
    ...[
      "{",
      "{{",
      "}}",
      '"',
      "\n",
      "\r",
      " ",
      "\t",
      "\u00a0",
      "\ufeff",
      "\u2028",
      "é",
    ],
    ...["a", "\\", "...", "<<x>>", "---", "{{end of file}}", '{{"a"}}'],
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const text = pieces.join("");
      const saved = `${writeGiven("a b/c.txt", text)}\nHi`;
      for (const each of [saved, saved.replaceAll("\n", "\r\n")]) {
        assert.deepEqual(parseTranscript(each).given, { "a b/c.txt": text });
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("a transcript's additions become its setup", () => {
  const transcript = parseTranscript(`---
Clock: 2026-03-14T09:26
locale: de_de
---

{{# The first game's.}}
{{Given File "in.txt"}}
a{{end of file}}
<<1>>
Sum: {{stderr}} none of [..]
...

{{written file "out.txt"}}
...
{{no file "in.txt"}}
`);
  assert.deepEqual(openingOf(transcript).setup, {
    args: undefined,
    given: { "in.txt": "a" },
    leaves: ["out.txt", "in.txt"],
    messages: [[], ["none of \n"]],
    clock: "2026-03-14 09:26:00",
    locale: "de-DE",
    inputEndsAfter: 1,
  });
  assert.equal(transcript.stretches[1].lines[0].text, "Sum: none of \n");
  assert.ok(!parseTranscript('{{written file "a"}}\n...').openEnded);
});

Deno.test("a bad file, clock or locale is refused at its line", () => {
  const many = Array.from({ length: 21 }, (_, n) => `{{no file "${n}"}}`);
  for (
    const [text, message] of [
      ['{{given file "a"}}\nx', /:1: This file has no \{\{end of file/],
      ['x\n{{given file "a"}}', /:2: .*goes before the run/],
      ["{{written file a.txt}}", /:1: A file has a line of its own/],
      ['{{written file "a"}}\n<<x>>', /:2: .*come after all of the run/],
      ['{{written file "a"}}\n{{no file "a"}}', /:2: .*has "a" already/],
      ...["../a", "/a", "a/../b", "C:a", "a\\\\b"].map((path) =>
        [`{{written file "${path}"}}`, /within the program's folder/] as const
      ),
      [many.join("\n"), /:21: .*20 files/],
      [
        `{{given file "a"}}\n${"a\n".repeat(500_001)}{{end of file}}\nx`,
        /at most 1 MB/,
      ],
      ...["2026-02-30", "14/3/2026", "1969-01-01", "2026-03-14 25:00"].map((
        clock,
      ) => [`---\nclock: ${clock}\n---\nx`, /:2: clock is a time/] as const),
      ["---\nlocale: German\n---\nx", /:2: locale is a language and a country/],
    ] as const
  ) assert.throws(() => parseTranscript(text), message);
});
