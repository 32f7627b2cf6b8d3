// The built site, opened from its files in Chromium with the network off.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import * as api from "../../../mod.ts";
import { siteTest } from "./support.ts";

siteTest("the site", {
  "a sample run can be stepped through": async ({ page, open }) => {
    await open("docs/course/2-elimination.html");
    const shown = () => page.locator(".stepper pre").innerText();
    const title = "Playing Elimination - starting value is 20580\n";
    await page.getByText("Step through").click();
    await page.getByText("Input 1 of 5 is next: - 80").waitFor();
    assert.equal(await shown(), title);
    for (const name of ["Next", "Next", "Back"]) {
      await page.getByRole("button", { name }).click();
    }
    assert.equal(await shown(), `${title}- 80\n- 80 = 20500\n`);
    await page.getByRole("slider").press("End");
    assert.match(await shown(), /- 10 = 0\nYou Win!/);
  },

  "the colours follow the system": async ({ page, open }) => {
    await open("docs/course/4-crag.html");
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
  },

  "every link leads somewhere, and nothing needs a network": async (
    { page, paths, open },
  ) => {
    const failed: string[] = [];
    page.on("requestfailed", (request) => failed.push(request.url()));
    for (
      const path of paths.filter((path) => !/\.(ts|java)\.html$/.test(path))
    ) {
      await open(path);
      const urls = await page.evaluate(() =>
        [...document.links].map(({ href }) => href)
      );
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
    assert.deepEqual(failed, []);
  },

  "the API reference has every export, and nothing private": async (
    { page, open },
  ) => {
    await open("index.html");
    await page.getByRole("link", { name: "API reference" }).first().click();
    await page.getByText("Replays the text of a transcript").waitFor();
    const names = await page.locator("h3").allInnerTexts();
    assert.deepEqual(
      Object.keys(api).filter((name) => !names.includes(name)),
      [],
    );
    assert.doesNotMatch(await page.locator("main").innerText(), /#\w/);
  },
});
