// The built site, opened from its files in Chromium with the network off.

import assert from "node:assert/strict";
import { existsSync, globSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium, type Page } from "playwright-core";
import * as api from "../../../mod.ts";
import { run, systemTest } from "../../../tests/support.ts";
import { buildSite } from "../book.ts";
import { read } from "../project.ts";

const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name });

async function type(page: Page, ...lines: string[]) {
  for (const line of lines) {
    await page.locator(".board input:focus").pressSequentially(line);
    await page.keyboard.press("Enter");
  }
}

async function keep(page: Page, ...dice: number[]) {
  for (const die of [1, 2, 3, 4, 5]) {
    await page.getByLabel(`Keep die ${die}`).setChecked(dice.includes(die));
  }
  await button(page, `Throw ${5 - dice.length}`).click();
}

async function hint(page: Page) {
  await button(page, "Hint").click();
  return await page.locator(".note:not(:empty)").innerText();
}

const CHAPTERS: Record<string, [chapter: string, (page: Page) => unknown]> = {
  "Horses plays the third sample run, and a name stays text": [
    "6-horses",
    async (page) => {
      await button(page, "Play it here").click();
      await type(page, "1");
      assert.match(await page.getByRole("alert").innerText(), /2 to 100/);
      await type(page, "2", "<b>Ann</b>", "The Dice Charmer", "987654");
      await page.getByText("<b>Ann</b> has the dice.").waitFor();
      await button(page, "Roll").click();
      for (const kept of [[4], [3, 4]]) {
        await button(page, /^No/).click();
        await keep(page, ...kept);
      }
      await button(page, "Roll").click();
      assert.match(await hint(page), /chance of buying the drinks/);
      await keep(page, 1, 3, 5);
      await button(page, /^Yes/).click();

      await page.locator(".log .result").waitFor();
      const ending = read("transcripts/samples/horses-3.transcript")
        .replaceAll("The Iceman", "<b>Ann</b>").trimEnd().split("\n").slice(-4);
      assert.deepEqual(
        (await page.locator(".log p").allInnerTexts()).slice(-4),
        ending,
      );
      assert.equal(await page.locator(".log b").count(), 0);
    },
  ],

  "one person can play Horses against computers": ["6-horses", async (page) => {
    await button(page, "Play two computers").click();
    await type(page, "1", "North", "11223344");
    await button(page, "Roll").click();
    await button(page, /^Yes/).click();
    // This number rolls 2 4 5 2 6 and then 1 1 6 4 5, and the limit is one.
    await page.getByText("North rolled 2 2s.").waitFor();
    await page.getByText(
      "Computer 1 rolled 3 6s.",
    ).waitFor();
  }],

  "all of Crag can be played by keyboard, with a review": [
    "4-crag",
    async (page) => {
      await page.getByLabel("End with a review").check();
      await page.keyboard.press("Shift+Tab");
      await page.keyboard.press("Enter");
      for (let round = 1; round <= 13; round++) {
        await page.getByText(`Round ${round} of 13`).waitFor();
        const first = await page.locator(".board .die").first().getAttribute(
          "aria-label",
        );
        await page.keyboard.press("Space");
        await page.keyboard.press("Enter");
        await page.getByText("Pick an entry.").waitFor();
        assert.equal(
          await page.locator(".board .kept").getAttribute("aria-label"),
          `${first}, kept`,
        );
        await page.keyboard.press("Enter");
      }
      await page.getByText("The coach's review").waitFor();
      const log = await page.locator(".log").innerText();
      const points = [...log.matchAll(/scored (\d+) in/g)].map(([, n]) =>
        Number(n)
      );
      assert.equal(points.length, 13);
      assert.ok(
        log.includes(`The total score is ${points.reduce((a, b) => a + b)}\n`),
      );
      await page.keyboard.press("Tab");
      await page.keyboard.press("Enter"); // Quit
      await page.locator(".start button:focus").waitFor();
    },
  ],

  "following the hints wins Elimination": ["2-elimination", async (page) => {
    await button(page, "Play it here").click();
    const [best] = (await hint(page)).split("\n").slice(1);
    await page.locator(".board input").focus();
    await type(page, ...best.match(/[-/] \d+/g)!);
    await page.locator(".log").getByText("You Win!").waitFor();
  }],

  "following the hints wins Calculator 21": ["3-calculator21", async (page) => {
    await button(page, "Play it here").click();
    while (await page.getByText("Your move:").isVisible()) {
      await button(page, `${(await hint(page)).match(/[-+] \d/)} makes`)
        .click();
    }
    await page.locator(".log").getByText("You Win!").waitFor();
  }],

  "Yacht shows its hint, throws once for a double click, and stops": [
    "5-yacht",
    async (page) => {
      await button(page, "Play it here").click();
      assert.match(await hint(page), /keep .* \d+\.\d\d/);
      const { y, height } = (await page.locator(".note").boundingBox())!;
      assert.ok(y + height <= page.viewportSize()!.height + 1);
      await button(page, "Throw 5").dblclick();
      assert.ok(await page.getByText("Rethrows left: 1").isVisible());
      await button(page, "Rules").click();
      assert.match(
        await page.locator(".note").innerText(),
        /50 for five alike/,
      );
      await button(page, "Stop").click();
      await button(page, "Play it here").waitFor();
    },
  ],

  "the menu leads to a game": ["1-menu", async (page) => {
    await button(page, "Play it here").click();
    await button(page, /^Crag/).click();
    await page.getByText("Round 1 of 13").waitFor();
  }],

  "a sample run can be stepped through": ["2-elimination", async (page) => {
    const shown = () => page.locator(".stepper pre").innerText();
    const title = "Playing Elimination - starting value is 20580\n";
    await page.getByText("Step through").click();
    await page.getByText("Input 1 of 5 is next: - 80").waitFor();
    assert.equal(await shown(), title);
    for (const name of ["Next", "Next", "Back"]) {
      await button(page, name).click();
    }
    assert.equal(await shown(), `${title}- 80\n- 80 = 20500\n`);
    await page.getByRole("slider").press("End");
    assert.match(await shown(), /- 10 = 0\nYou Win!/);
  }],

  "the colours follow the system": ["4-crag", async (page) => {
    const colours = async (colorScheme: "light" | "dark") => {
      await page.emulateMedia({ colorScheme });
      return page.evaluate(() =>
        ["body", ".shiki span[style]"].map((selector) =>
          Number(
            getComputedStyle(document.querySelector(selector)!).color.match(
              /\d+/,
            ),
          ) > 128
        )
      );
    };
    assert.deepEqual(await colours("light"), [false, false]);
    assert.deepEqual(await colours("dark"), [true, true]);
  }],
};

systemTest("the site", async (folder, t) => {
  await buildSite(folder);
  const { out } = await run(["sh", "-c", "command -v chromium"]);
  await using browser = await chromium.launch({ executablePath: out.trim() });
  const page = await browser.newPage({
    viewport: { width: 360, height: 740 },
    offline: true,
  });
  const faults: string[] = [];
  page.on("pageerror", ({ message }) => faults.push(message));
  page.on("requestfailed", (request) => faults.push(request.url()));
  const open = (path: string) => page.goto(`${pathToFileURL(folder)}/${path}`);

  for (const [name, [chapter, check]] of Object.entries(CHAPTERS)) {
    await t.step(name, async () => {
      await open(`docs/course/${chapter}.html`);
      await check(page);
    });
  }

  await t.step(
    "every page fits a phone, and its links lead somewhere",
    async () => {
      const pages = ["index.html", "docs/**/*.html", "games/crag.ts.html"];
      for (const path of globSync(pages, { cwd: folder })) {
        await open(path);
        const { width, urls } = await page.evaluate(() => ({
          width: document.documentElement.scrollWidth,
          urls: [...document.links].map(({ href }) => href),
        }));
        assert.equal(width, 360, path);
        for (const url of urls.map((url) => new URL(url))) {
          const file = fileURLToPath(url);
          assert.ok(existsSync(file), url.href);
          if (!url.hash) continue;
          assert.ok(
            Deno.readTextFileSync(file).includes(`id="${url.hash.slice(1)}"`),
            url.href,
          );
        }
      }
    },
  );

  await t.step(
    "the API reference has every export, and nothing private",
    async () => {
      await page.getByRole("link", { name: "API reference" }).click();
      await page.getByText("Replays the text of a transcript").waitFor();
      const names = await page.locator("h3").allInnerTexts();
      assert.deepEqual(
        Object.keys(api).filter((name) => !names.includes(name)),
        [],
      );
      assert.doesNotMatch(await page.locator("main").innerText(), /#\w/);
    },
  );
  assert.deepEqual(faults, []);
}, ["chromium"]);
