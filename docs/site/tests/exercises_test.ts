// A reader does the assignment in its chapter, on a phone with the network off.

import assert from "node:assert/strict";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { cli, deno, writeFiles } from "../../../tests/support.ts";
import { assertAccessible, type Site, siteTest } from "./support.ts";
import {
  chapterOf,
  CHAPTERS,
  check,
  enter,
  keepFiles,
  modelOf,
  modelsOf,
  opened,
  press,
  type Task,
  textOf,
  write,
} from "./writer.ts";

const width = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth);
const kept = (page: Page, file: string) =>
  page.evaluate(
    (file) => localStorage.getItem(`loaded-dice work 1 ${file}`),
    file,
  );

async function begin({ page, open }: Site, task: Task, files = {}) {
  await open(chapterOf(task));
  await page.evaluate(keepFiles, files);
  await enter(page);
  return page;
}

/** Opens Calculator 21, finished, and gives a way to check it with one change. */
async function finished(site: Site) {
  const page = await begin(site, "calculator21", modelsOf("calculator21"));
  return async (name: string, from: string, to: string) => {
    const part = `calculator21.ts ${name}`.trim();
    await page.getByLabel("What to edit").selectOption(part);
    await write(page, modelOf("calculator21", part).replace(from, to));
    await check(page);
  };
}

/** Unpacks the download, and gives its files by their paths in its folder. */
async function downloaded(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download"),
  ]);
  return Object.fromEntries(
    Object.entries(unzipSync(Deno.readFileSync(await download.path())))
      .map((
        [path, bytes],
      ) => [path.replace(/^\w+\//, ""), new TextDecoder().decode(bytes)]),
  );
}

const SAY = "this.dialogue.say(`You threw ${faces[0]} and ${faces[1]}`);";

siteTest("the exercises", {
  async "every task is written a function at a time, by keyboard"(site) {
    for (const task of Object.keys(CHAPTERS) as Task[]) {
      const page = await begin(site, task);
      const seen = new Set<string>();
      while (!(await textOf(page, ".news")).includes("Every step is done")) {
        const part = await opened(page);
        assert.ok(part.includes(" ") && !seen.has(part), await textOf(page));
        seen.add(part);
        await write(page, modelOf(task, part));
        await check(page);
      }
      assert.match(
        await site.page.locator("nav [aria-current=page]").innerText(),
        /✓ done/,
      );
      // Yacht finds the die, the card and the questions that Crag wrote.
      if (task === "yacht") {
        assert.ok([...seen].every((part) => part.startsWith("yacht.ts")));
      }
    }
  },

  async "the editor loads only when it is wanted, and nothing else ever does"(
    { page, open },
  ) {
    const loaded: string[] = [];
    page.on(
      "request",
      (request) => loaded.push(request.url().split("/").at(-1)!),
    );
    await open(chapterOf("crag"));
    assert.ok(!loaded.splice(0).includes("exercises.js"));
    await enter(page);
    assert.deepEqual(loaded.filter((name) => !name.startsWith("javascript,")), [
      "exercises.js",
    ]);
  },

  async "a failure shows both runs, to step through, and marks its line"(site) {
    const { page } = site;
    await (await finished(site))(
      "applyMove",
      "total + move.face",
      "total === 11 ? 0 : total + move.face",
    );
    assert.match(await textOf(page, ".plan"), /Step 5 of 8/);
    assert.deepEqual(await page.locator(".beside .marked").allInnerTexts(), [
      "+ 6 = 17",
      "+ 6 = 0",
    ]);
    assert.deepEqual(
      await page.locator(".steps .turn:first-child :is(.drawn, kbd)")
        .allInnerTexts(),
      ["6", "1", "+6", "6", "1", "+6"],
    );
    await assertAccessible(page);
    assert.equal(await width(page), 360);

    await press(page, "Back");
    assert.doesNotMatch(await textOf(page, ".steps"), /= 17/);
    assert.match(await textOf(page, "output"), /After 2 of 3/);
    await press(page, /^Go to calculator21.ts/);
    assert.match(await opened(page), /Calculator21.play/);
    assert.match(
      await textOf(page, ".cm-content:focus .marked"),
      /say\(`\$\{move.operator/,
    );
  },

  async "errors point at their line, and loops and floods are stopped"(site) {
    const { page } = site;
    const change = await finished(site);
    for (
      const [code, said] of [
        ["if (faces.length > ) {}", /Expression expected/],
        ["this.dialog.say(`${faces}`);", /'dialog' does not exist/],
        ["String text = faces;", /begins with let or const/],
        ["System.out.println(faces);", /use this.dialogue.say/],
        ["[faces][1].join();", /crashed at .*TypeError/],
        ["this.showDice(faces);", /crashed at .*call stack/],
        ["while (faces.length > 0);", /never to end/],
        ["for (const face of faces) faces.push(face);", /never to end/],
        ["while (true) this.dialogue.say('<b>more</b>');", /<b>more<\/b>/],
        [
          "while (true) console.log(faces);",
          /never to end[^]*left out\)\n\[4, 5\]/,
        ],
      ] as const
    ) {
      await change("Calculator21.showDice", SAY, code);
      assert.match(await textOf(page), said);
      assert.equal((await textOf(page, ".cm-content .marked")).trim(), code);
      assert.ok((await textOf(page)).length < 6000, code);
    }
    await change(
      "Calculator21.showDice",
      SAY,
      "/(a+)+b/.test('a'.repeat(60));",
    );
    assert.match(await textOf(page), /still running after 5 seconds/);
    await change("Calculator21.showDice", SAY, SAY);
    assert.match(await textOf(page, ".news"), /Every step is done/);
  },

  async "the reader's code sees neither the page nor its storage"(site) {
    await (await finished(site))(
      "Calculator21.showDice",
      SAY,
      "const g: any = globalThis; console.log(typeof g.document, typeof g.localStorage); g.indexedDB.open('a');",
    );
    assert.match(
      await textOf(site.page),
      /SecurityError[^]*undefined undefined/,
    );
  },

  async "only the open function can be changed, and help waits to be asked"(
    site,
  ) {
    const page = await begin(site, "elimination");
    for (const key of ["ControlOrMeta+a", "Backspace", "Backspace", "Delete"]) {
      await page.keyboard.press(key);
    }
    assert.match(
      (await kept(page, "elimination.ts"))!,
      /\}\n{4}\/\*\*\n \* Gives the value after/,
    );
    // A helper stays with the function that it was written beside.
    await page.keyboard.insertText(
      "export function parseStep() { if (1 > ) {} }\nfunction helper() {}",
    );
    await page.getByLabel("What to edit").selectOption(
      "elimination.ts parseStep",
    );
    assert.match(
      await textOf(page, ".cm-content"),
      /function helper\(\) \{\}\n⋯/,
    );
    await page.getByText("Start parseStep again").click();
    await press(page, "Put the starter's text back");
    assert.match(await textOf(page, ".cm-content"), /todo\("parseStep/);

    // Without its last brace, it still ends where the next function begins.
    const whole = await kept(page, "elimination.ts");
    await page.locator(".cm-content").press("ControlOrMeta+End");
    await page.keyboard.press("Backspace");
    await page.reload();
    await enter(page);
    await page.getByLabel("What to edit").selectOption(
      "elimination.ts parseStep",
    );
    await page.getByText("Start parseStep again").click();
    await press(page, "Put the starter's text back");
    assert.equal(
      (await kept(page, "elimination.ts"))!.replace(/\s/g, ""),
      whole!.replace(/\s/g, ""),
    );

    assert.doesNotMatch(
      (await page.locator(".exercises").textContent())!,
      /charAt|If you take off/,
    );
    await press(page, "Hint");
    assert.match(await textOf(page, ".hints"), /^If you take off[^\n]*$/);
    await page.getByText("Show the model answer").click();
    await page.locator(".exercises").getByText("answer.charAt(0)").waitFor();
    await assertAccessible(page);
  },

  async "undo reaches back past a change of view"(site) {
    const page = await begin(site, "calculator21");
    await write(page, "oops");
    await check(page);
    await press(page, /^Go to die.ts/);
    await page.getByLabel("What to edit").selectOption(
      "calculator21.ts parseMove",
    );
    await page.getByLabel("What to edit").selectOption("die.ts");
    await page.locator(".cm-content").press("ControlOrMeta+z");
    assert.match((await kept(page, "die.ts"))!, /export class Die/);
  },

  async "a game is played as far as it is written"(site) {
    const { page } = site;
    await (await finished(site))(
      "applyMove",
      "if (move",
      'if (total === 0) throw new Error("Not yet");\n  if (move',
    );
    await press(page, "Play yours");
    const answer = async (text: string, said: RegExp) => {
      await page.locator(".own-game input:focus").fill(text);
      await page.keyboard.press("Enter");
      await page.locator(".own-game").getByText(said).waitFor();
    };
    await answer("<i>", /A move starts with/);
    const [, face] = (await textOf(page, ".own-game")).match(
      /You threw (\d)[^]*<i>/,
    )!;
    await assertAccessible(page);
    await answer(`+${face}`, /crashed at calculator21.ts:\d+: Error: Not yet/);

    await begin(site, "horses");
    await press(page, "Play yours");
    await page.getByText(
      /as far as it is written\. Next, write Horses.constructor/,
    ).waitFor();
  },

  async "work survives a reload and a second tab"(site) {
    const page = await begin(site, "calculator21");
    await page.keyboard.type("this.chance = chance;");
    await page.reload();
    await enter(page);
    assert.match(await textOf(page, ".cm-content"), /this.chance = chance;/);

    const other = await site.another();
    await begin(other, "calculator21");
    await other.page.getByLabel("What to edit").selectOption("die.ts Die.roll");
    await other.page.locator(".cm-content").focus();
    await other.page.keyboard.type("// second");
    await page.getByLabel("What to edit").selectOption("die.ts");
    await page.locator(".cm-content").press("ControlOrMeta+End");
    await page.locator(".cm-content").getByText("// second").waitFor();

    // A tab that sleeps is not told of a change.
    await other.page.close();
    await page.evaluate(keepFiles, { "die.ts": "// newer" });
    await page.locator(".cm-content").pressSequentially("// older");
    assert.match(
      await page.getByRole("alert").innerText(),
      /Another tab has changed die.ts/,
    );
    assert.equal(await kept(page, "die.ts"), "// newer");
    await press(page, "Keep this tab's");
    assert.match(
      (await kept(page, "die.ts"))!,
      /second[^]*older|older[^]*second/,
    );
  },

  async "a browser that keeps nothing says so"({ page, open }) {
    await page.addInitScript(() =>
      Object.defineProperty(globalThis, "localStorage", {
        get: () => JSON.parse("refused"),
      })
    );
    await open(chapterOf("menu"));
    await enter(page);
    await page.keyboard.type("a");
    assert.match(
      await page.getByRole("alert").innerText(),
      /not keeping your work/,
    );
  },

  async "the download is start's folder, where deno test says the same"(site) {
    const { page, folder } = site;
    await begin(site, "horses");
    await cli(["start", "horses", `${folder}/start`]);
    for (const [path, text] of Object.entries(await downloaded(page))) {
      assert.equal(
        text,
        Deno.readTextFileSync(`${folder}/start/${path}`),
        path,
      );
    }

    const change = await finished(site);
    for (
      const [from, to, said] of [
        [
          "let moves",
          'for (const s of ["E) a"]) console.table(s);\nlet moves',
          undefined,
        ],
        [
          "let moves",
          '(async () => { throw new Error("Lost"); })();\nlet moves',
          /Error: Lost/,
        ],
        ["total - move.face", "total", /gave 0, but should give -2/],
        ["!== TARGET", "< TARGET", /You Win!/],
        [
          "wholeNumber(digits, 1, SIDES)",
          "Number(digits)",
          /took "\+ 6.0", which it should refuse/,
        ],
        [
          "await this.askForMove",
          "this.askForMove",
          /'Promise<Move>' is not assignable/,
        ],
      ] as const
    ) {
      await change("", from, to);
      writeFiles(`${folder}/mine`, await downloaded(page));
      const { code, out, err } = await deno(["test"], {
        cwd: `${folder}/mine`,
      });
      assert.equal(code, said ? 1 : 0, out + err);
      assert.match(await textOf(page), said ?? /Every step is done/);
      assert.match(out + err, said ?? /8 steps/);
    }
  },
});
