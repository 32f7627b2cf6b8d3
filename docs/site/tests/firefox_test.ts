// A whole game, and a whole task, in Debian's Firefox. Playwright drives only its own build of that.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { run, systemTest } from "../../../tests/support.ts";
import { buildSite } from "../book.ts";
import { chapterOf, modelOf } from "./writer.ts";

async function firefox() {
  const { out } = await run(["sh", "-c", "command -v firefox-esr"]);
  return await launch({ browser: "firefox", executablePath: out.trim() });
}

systemTest(
  "Yacht for two can be played, left and finished in Firefox",
  async (folder) => {
    await buildSite(folder);
    await using browser = await firefox();
    const page = await browser.newPage();
    const faults: unknown[] = [];
    page.on("pageerror", (error) => faults.push(error));
    const shows = (text: string) =>
      page.waitForSelector(`.board ::-p-text("${text}")`);
    const press = async (selector: string) => {
      await page.focus(selector);
      await page.keyboard.press("Enter");
    };

    await page.goto(`${pathToFileURL(folder)}/docs/course/5-yacht.html`);
    await page.select(".game select", '{"players":2}');
    await page.click(".begin");
    for (let round = 1; round <= 12; round++) {
      await shows(`Round ${round} of 12`);
      await page.keyboard.press("Enter");
      assert.equal(
        await page.$eval(".board .primary", (it) => it.textContent),
        "Throw 4",
      );
      await press(".board .primary");
      await shows("Rethrows left: 1");
      await press(".card button");
      await shows("Player 2");
      await press(".card button");
      if (round !== 6) continue;
      await page.reload();
      await press(".resume");
    }

    await shows("Game over");
    const log = await page.$eval(".log", (it) => (it as HTMLElement).innerText);
    const totals = [1, 2].map((player) => {
      const rounds = [
        ...log.matchAll(RegExp(`Player ${player} threw .* scored (\\d+)`, "g")),
      ];
      assert.equal(rounds.length, 12);
      return rounds.reduce((total, [, points]) => total + Number(points), 0);
    });
    assert.deepEqual(
      await page.$$eval(
        ".total td",
        (all) => all.map((it) => Number(it.textContent)),
      ),
      totals,
    );
    assert.ok(log.endsWith(` with ${Math.max(...totals)}.`));
    assert.deepEqual(faults, []);
  },
  ["firefox-esr"],
);

systemTest(
  "Calculator 21 can be written, broken and played in Firefox",
  async (folder) => {
    await buildSite(folder);
    await using browser = await firefox();
    const page = await browser.newPage();
    const faults: unknown[] = [];
    page.on("pageerror", (error) => faults.push(error));
    const textOf = (part = "") =>
      page.$eval(`.exercises ${part}`, (it) => (it as HTMLElement).innerText);
    const enter = async () => {
      await page.click(".exercises button");
      await page.waitForSelector(".cm-content");
    };
    const opened = () => page.$eval(".exercises select", (it) => it.value);
    const check = async (code: string) => {
      await page.focus(".cm-content");
      await page.keyboard.down("Control");
      await page.keyboard.press("a");
      await page.keyboard.up("Control");
      await page.$eval(".cm-content", (it, code) => {
        const event = new ClipboardEvent("paste", { bubbles: true });
        Object.defineProperty(event, "clipboardData", {
          value: { getData: () => code },
        });
        it.dispatchEvent(event);
      }, code);
      await page.keyboard.press("F2");
      await page.waitForSelector(".exercises[aria-busy=false]");
    };

    await page.goto(`${pathToFileURL(folder)}/${chapterOf("calculator21")}`);
    await enter();
    for (let written = 1; written <= 10; written++) {
      await check(modelOf("calculator21", await opened()));
      if (written !== 5) continue;
      await page.reload();
      await enter();
    }
    assert.match(await textOf(".news"), /Every step is done/);

    const model = modelOf("calculator21", await opened());
    for (
      const [code, said] of [
        [
          "this.dialogue.say(`It took you 9 moves`);",
          /printed "9" where "4"[^]*The sample run/,
        ],
        ["[[moves]][1].join();", /crashed at .*TypeError/],
        ["this.showMoves(moves);", /crashed at .*recursion/],
        ["while (moves > 0);", /never to end/],
        ["if (moves > ) {}", /Expression expected/],
      ] as const
    ) {
      await check(model.replace(/this\.dialogue.*/, code));
      assert.match(await textOf(), said);
      assert.equal((await textOf(".cm-content .marked")).trim(), code);
    }

    await check(model);
    await page.click("button::-p-text(Play yours)");
    await page.waitForSelector(".own-game form:not([hidden])");
    await page.keyboard.type("x\n");
    await page.waitForSelector(".own-game ::-p-text(A move starts with)");
    assert.deepEqual(faults, []);
  },
  ["firefox-esr"],
);
