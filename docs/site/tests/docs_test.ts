// The documents are true to the source, and the checks that say so can fail.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { GAMES } from "../../../games/extras/games.ts";
import { cli, ROOT, systemTest } from "../../../tests/support.ts";
import { apiMarkdown } from "../api.ts";
import { linksIn } from "../links.ts";
import { parse } from "../markdown.ts";
import { documents, read } from "../project.ts";
import { staleFiles } from "../refresh.ts";
import { withFreshSnippets } from "../snippets.ts";

const links = (text: string) => linksIn("docs/a.md", parse(text));
const fresh = (text: string) => withFreshSnippets("a.md", text);

Deno.test("no snippet or plot is stale (fix: deno task snippets)", async () => {
  assert.deepEqual((await staleFiles()).map(([path]) => path), []);
});

Deno.test("no link is broken, and no document is left unlinked", () => {
  const linked = documents().flatMap((path) =>
    linksIn(path, parse(read(path))).map(({ target }) => target)
  );
  const unlinked = documents().filter((path) => !linked.includes(path));
  assert.deepEqual(unlinked, ["README.md"]);
});

Deno.test("every game has a chapter, and chapters hold no loose code", () => {
  const course = documents().filter((path) => path.includes("course/"));
  const text = course.map(read).join("");
  for (const game of Object.keys(GAMES)) {
    assert.ok(text.includes(`<!-- play: ${game} -->`), game);
  }
  assert.doesNotMatch(
    text,
    /(?<!-->\n\n)^```(ts|java|transcript|console|diff)$/m,
  );
});

Deno.test("each chapter ends with links to the one before and the one after", () => {
  const chapters = documents().filter((path) => /course\/\d/.test(path));
  const order = [
    "docs/course/README.md",
    ...chapters,
    "docs/course/requirements.md",
  ];
  for (const [index, path] of chapters.entries()) {
    const [ending] = read(path).match(/^Previous: .*\n\nNext: .*\n$/m)!;
    assert.deepEqual(
      linksIn(path, parse(ending)).map(({ target }) => target),
      [order[index], order[index + 2]],
    );
  }
});

Deno.test("each requirement links to its code and to what shows it", () => {
  const rows = read("docs/course/requirements.md").match(/^\|.*/gm)!.slice(2);
  assert.ok(rows.length > 0);
  for (const row of rows) assert.match(row, /\.ts\) \| \[.*\) \|$/);
});

Deno.test("a stale snippet is replaced, and a missing one is added", async () => {
  const comment = "<!-- code: games/die.ts Die.getFaceValue SIDES -->\n";
  const block = `
\`\`\`ts
getFaceValue(): number {
  return this.faceValue;
}

export const SIDES = 6;
\`\`\`
`;
  for (const old of ["", "\n```ts\nold\n```\n", block]) {
    assert.equal(
      await fresh(`${comment}${old}\nEnd`),
      `${comment}${block}\nEnd`,
    );
  }
});

Deno.test("Java is quoted by name too", async () => {
  const file = "tests/fixtures/solutions/games-menu/tidy/Die.java";
  const comment =
    `<!-- code: ${file} Die.face Die.constructor Die.getFace -->\n`;
  assert.equal(
    await fresh(comment),
    `${comment}
\`\`\`java
private int face;

public Die(int face) {
    this.face = face;
}

public int getFace() {
    return face;
}
\`\`\`
`,
  );
  assert.equal(links(`[\`getFace\`](../${file})`)[0].anchor, "L8");
});

Deno.test("a snippet with no source names its line", async () => {
  const mistake = (right: string, wrong: string) =>
    `<!-- mistake: games/crag.ts samples/crag -->\n\n\`\`\`diff\n-${wrong}\n+${right}\n\`\`\``;
  for (
    const [text, cause] of [
      [
        "<!-- code: games/crag.ts gone -->",
        "games/crag.ts does not declare gone",
      ],
      ["<!-- code: games/gone.ts crag -->", "Cannot read games/gone.ts"],
      ["<!-- run: samples/menu 5-99 -->", "samples/menu has no lines 5-99"],
      ["<!-- cdoe: games/crag.ts crag -->", "There is no snippet called cdoe"],
      ["<!-- task: hint craig -->", "deno task"],
      ["<!-- rules: menu -->", "There are no rules for menu"],
      [
        "<!-- mistake: tests/fixtures/course/DiceShop.java shop.transcript -->\n\n```diff\n-price = 2\n+price = 2;\n```",
        "This mistake does not compile",
      ],
      [mistake("gone", "here"), "The diff must fit just one place"],
      // As the chapter on testing says, the sample run misses this one.
      [
        mistake(" && mostAlike(faces) === 1", ""),
        "samples/crag does not catch",
      ],
    ]
  ) {
    await assert.rejects(fresh(`Text\n\n${text}\n`), {
      message: new RegExp(`^a.md:3: ${cause}`),
    });
  }
});

Deno.test("a link must have its file, heading, declaration or test", () => {
  for (
    const [text, cause] of [
      ["[a](gone.md)", /no such file/],
      ["# Here\n\n[a](#gone)", /no such heading/],
      ["![a](gone.png)", /no such file/],
      ["| a |\n| - |\n| [a](speed.md#gone) |", /no such heading/],
      ["[`yacht`](../games/crag.ts)", /does not have yacht/],
      ["[`gone`](../tests/games/scoring_test.ts)", /does not have gone/],
    ] as const
  ) assert.throws(() => links(text), cause);

  const [{ anchor }] = links("[`roll`](../games/die.ts)");
  const lines = read("games/die.ts").split("\n");
  assert.match(lines[Number(anchor!.slice(1)) - 1], /Throws the die/);
});

Deno.test("the API reference outlines each export, and nothing private", async () => {
  const outlines = new Map(
    [...apiMarkdown().matchAll(/^### \[`(\w+).*\n\n```ts\n([^]*?)\n```/gm)]
      .map((
        [, name, outline],
      ) => [name, outline.replace(/\/\*[^]*?\*\//g, "")]),
  );
  for (const name of Object.keys(await import("../../../mod.ts"))) {
    assert.match(outlines.get(name)!, new RegExp(`^[a-z ]+ ${name}\\b`));
    assert.doesNotMatch(outlines.get(name)!, /#|protected|return|this\./);
  }
  assert.equal(outlines.get("CRAG"), "const CRAG: CardRules;");
  assert.equal(
    outlines.get("CragGame")!.replace(/\s+/g, " "),
    "class CragGame { constructor(dialogue: Dialogue, chance: Chance); async play(): Promise<number>; }",
  );
});

/** Asserts that output holds what a page shows, where `...` is any lines. */
function assertShows(printed: string, shown: string) {
  const parts = shown.split(/^\.\.\.\n/m).map((part) => RegExp.escape(part));
  assert.match(printed, new RegExp(parts.join("(.*\n)*")));
}

systemTest("the students' worked example runs as shown", async (folder) => {
  const blocks = (language: string) =>
    [...read("docs/students.md").matchAll(/^```(\w+)\n([^]*?)^```/gm)]
      .filter(([, kind]) => kind === language).map(([, , text]) => text);
  const [runMenu, displayMenu] = blocks("java");
  const [bug, fixed, whole] = blocks("text");
  const cwd = `${folder}/my-games`;
  const said = async (line: string) => {
    const { out, err } = await cli(line.split(" "), { cwd });
    return out + err;
  };
  const edit = (file: string, old: string | RegExp, text: string) => {
    const path = `${cwd}/${file}`;
    const source = Deno.readTextFileSync(path);
    Deno.writeTextFileSync(path, source.replace(old, text.trimEnd()));
  };

  Deno.mkdirSync(cwd);
  const [start, , first] = blocks("console")[0].split(/^\$ /m).slice(1);
  const [, command, wrote] = start.match(/^loaded-dice (.*)\n([^]*)/)!;
  assertShows(await said(command), wrote);
  assertShows(await said("learn"), first.replace("loaded-dice\n", ""));

  edit("GamesDriver.java", /throw .*runMenu.*/, runMenu);
  edit("GamesDriver.java", /throw .*displayMenu.*/, displayMenu);
  assertShows(await said("learn"), bug);
  edit("GamesDriver.java", "equals", "equalsIgnoreCase");
  assertShows(await said("learn"), fixed);

  const finished = `${ROOT}/tests/fixtures/solutions/games-menu/tidy`;
  Deno.removeSync(cwd, { recursive: true });
  cpSync(finished, cwd, { recursive: true });
  edit("CragGame.java", "sum == 13 && !pair", "sum == 13");
  const [, check, report] = whole.match(/^\$ loaded-dice (.*)\n([^]*)/)!;
  assertShows(await said(check), report);
}, ["javac"]);
