// A whole game in Debian's Firefox. Playwright drives only its own build of that.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { run, systemTest } from "../../../tests/support.ts";
import { buildSite } from "../book.ts";

systemTest(
  "Yacht for two can be played, left and finished in Firefox",
  async (folder) => {
    await buildSite(folder);
    const { out } = await run(["sh", "-c", "command -v firefox-esr"]);
    await using browser = await launch({
      browser: "firefox",
      executablePath: out.trim(),
    });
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
