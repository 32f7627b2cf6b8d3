// What a player does on a page.

import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import type { Site } from "./support.ts";

export const button = (page: Page, name: string | RegExp) =>
  page.locator(".game").getByRole("button", { name });

export const shows = (page: Page, text: string | RegExp) =>
  page.locator(".board").getByText(text).waitFor();

/** Opens a chapter and begins its game. */
export async function begin(
  { page, open }: Site,
  chapter: string,
  company?: string,
) {
  await open(`docs/course/${chapter}.html`);
  if (company) await page.getByLabel("Who plays").selectOption(company);
  await page.getByLabel("End with a review").check();
  await button(page, "Play it here").click();
  await page.locator(".board form").waitFor();
  return page;
}

export async function type(page: Page, ...lines: string[]) {
  for (const line of lines) {
    await page.locator(".board input:focus").pressSequentially(line);
    await page.keyboard.press("Enter");
  }
}

export async function keep(page: Page, ...dice: number[]) {
  for (const die of [1, 2, 3, 4, 5]) {
    await page.getByLabel(`Keep die ${die}`).setChecked(dice.includes(die));
  }
  await button(page, `Throw ${5 - dice.length}`).click();
}

export async function hint(page: Page) {
  await button(page, "Hint").click();
  return await page.locator(".note pre").innerText();
}

/** Fails unless all of a thing is on the screen, and hidden by no scrolling box. */
export async function assertInView(locator: Locator) {
  const share = await locator.evaluate((element) =>
    new Promise<number>((resolve) =>
      new IntersectionObserver(([seen]) => resolve(seen.intersectionRatio))
        .observe(element)
    )
  );
  assert.ok(share > 0.95, `${locator}: ${share} is in view`);
}
