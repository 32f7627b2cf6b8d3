import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  assertTranscript,
  GAMES,
  parseTranscript,
  TranscriptError,
} from "../../mod.ts";
import { BUNDLED } from "../../transcripts/index.ts";

for (
  const [text, line, cause] of [
    ["", 1, /empty/],
    ["---\ngame: crag\n---\n{{# only a note}}", 4, /empty/],
    ["\n---\ntitle: x\nHello", 2, /no closing ---/],
    ["---\ngmae: crag\n---\nx", 2, /"gmae" is not a header key/],
    ["---\ncrag\n---\nx", 2, /key: value/],
    ["---\ngame: a\nGame: b\n---\nx", 3, /twice/],
    ["---\nchance: mine\n---\nx", 2, /own or scripted/],
    ["---\nformat: 2\n---\nx", 2, /reads format 1/],
    ["a\n{{7}}", 2, /cannot show 7/],
    ["{{0 in 1..9}}", 1, /outside its own range/],
    ["{{1 in 1..99999999999}}", 1, /at most/],
    ["{{four}}", 1, /is not a tag/],
    ["You threw {{4}", 1, /no }} to end it/],
    ["Name: <<Ann>", 1, /no >> to end it/],
    ["<<{{4}}>>", 1, /part of an input/],
    ["a {{hidden 4 in 1..9}}", 1, /line of its own/],
    ["a {{# note}}", 1, /line of its own/],
    ["{{end of input}} b", 1, /must end its line/],
    ["{{end of input}}\n<<a>>", 2, /Nothing can be typed/],
    ["[..]{{4}}", 1, /may not touch/],
    ["{{4}}[..]", 1, /may not touch/],
    ['{{"\\q"}}', 1, /valid JSON/],
    ['{{"a\\nb"}}', 1, /line break/],
    ["a\nb\0", 2, /UTF-8/],
    ["{{hail in sun|rain}}", 1, /not in its own list/],
    ["{{sun in sun||rain}}", 1, /empty word/],
    ["{{2c in deck}}", 1, /no line "list deck: …"/],
    ["---\nlist a: {1..40}{1..40}\n---\nx", 2, /at most 1000 words/],
    ["---\nlist a: {x|y\n---\nx", 2, /no partner/],
    ["{{between 9 and 1}}", 1, /lower number first/],
    ['a {{not "b"}}', 1, /line of its own/],
    ["---\nstatus: 256\n---\nx", 2, /0 to 255/],
    ["---\nstatus: 1\n---\nx\n...", 5, /needs the program to end/],
    ['---\nargs: "a b\n---\nx', 2, /not quoted rightly/],
    ["---\nargs: “a b”\n---\nx", 2, /not quoted rightly/],
    ["---\nchance: fair\n---\n{{4}}", 4, /no draw can be chosen/],
    ["x".repeat(10_000_001), 1, /10 MB/],
  ] as const
) {
  Deno.test(`refused: ${JSON.stringify(text.slice(0, 40))}`, () => {
    assert.throws(() => parseTranscript(text, "t"), { line, message: cause });
  });
}

for (
  const [text, prompt, input] of [
    ["Name: <<Ann>>  ", "Name: ", "Ann"],
    ["<<>>", "", ""],
    ["<< a >>", "", " a "],
    ["<<<b>Ann</b>>>", "", "<b>Ann</b>"],
    ["a << b? <<[..]>>", "a << b? ", "[..]"],
    ['{{"<<"}}<<{{"{{4}}"}}>>', "<<", "{{4}}"],
    ["Go? {{End of Input}}", "Go? ", null],
    ["cout << x", "cout << x", undefined],
    ["<<a>> b", "<<a>> b", undefined],
  ] as const
) {
  Deno.test(`read: ${text}`, () => {
    const [stretch] = parseTranscript(text).stretches;
    assert.deepEqual([stretch.lines[0].text, stretch.input?.text], [
      prompt,
      input,
    ]);
  });
}

Deno.test("a file as people really save it replays the same", async () => {
  const clean = BUNDLED["samples/calculator21.transcript"];
  for (
    const text of [
      `\ufeff${clean}`,
      clean.replaceAll("\n", "\r\n"),
      clean.replaceAll("\n", " \t\n"),
      `\n\n${clean}\n\n`,
      clean.replace("game: calculator21", "\n Game : Calculator21\n"),
    ]
  ) {
    assert.equal(parseTranscript(text).game?.name, "calculator21");
    await assertTranscript(GAMES.calculator21, text);
  }
});

Deno.test("the parser reads a file or names a line of it", () => {
  const pieces = fc.oneof(
    fc.constantFrom(...'\n\n\n"\\{}<>4 :#', "{{", "}}", "<<", ">>", "---\n"),
    fc.constantFrom(
      "...",
      "[..]",
      "{{4}}",
      "hidden",
      " in 1..9",
      "game",
      " in a|b",
      "a",
      "list a",
      "not ",
      "between 1 and 2",
    ),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.array(pieces, { size: "medium" }), (parts) => {
      const text = parts.join("");
      try {
        assert.ok(parseTranscript(text).stretches.length > 0);
      } catch (error) {
        assert.ok(error instanceof TranscriptError, String(error));
        assert.ok(error.line >= 1 && error.line <= text.split(/[\r\n]/).length);
      }
    }),
    { seed: 3, numRuns: 3000 },
  );
});

Deno.test("a no-break space is a space, wherever it is pasted", () => {
  const text =
    "---\nargs: a b\n---\n{{hidden 3 in 1..9}}\nYou threw {{4}}? <<y n>>";
  assert.deepEqual(
    parseTranscript(text.replaceAll(" ", "\u00a0")),
    parseTranscript(text),
  );
});
