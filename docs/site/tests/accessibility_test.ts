// Every page, the source files too, is checked by axe-core on a phone.

import assert from "node:assert/strict";
import { assertAccessible, siteTest } from "./support.ts";

siteTest("accessibility", {
  async "no page has a fault, or scrolls sideways"({ page, paths, open }) {
    assert.ok(paths.includes("index.html"));
    for (const path of paths) {
      await open(path);
      await assertAccessible(page);
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        page.viewportSize()!.width,
        path,
      );
    }
  },

  async "nor has a wide page, with its tables and its sidebar"({ page, open }) {
    await page.setViewportSize({ width: 1200, height: 800 });
    for (
      const path of ["docs/machines.html", "docs/course/requirements.html"]
    ) {
      await open(path);
      await assertAccessible(page);
    }
  },

  async "a fault that shows only in the dark is found"({ page, open }) {
    await open("index.html");
    await page.addStyleTag({ content: "p { color: black }" });
    await assert.rejects(assertAccessible(page), /color-contrast, when dark/);
  },
});
