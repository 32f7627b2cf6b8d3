/**
 * A chapter's exercises: the folder that `start` writes, worked on in the page.
 *
 * @module
 */

import { strToU8, zipSync } from "fflate";
import { type GameName, GAMES } from "../../../../games/extras/games.ts";
import { loadStarters } from "../../../../games/extras/starters.ts";
import {
  type StepProgress,
  topicsOf,
} from "../../../../lib/starter/exercises.ts";
import type { TextFiles } from "../../../../lib/starter/starter.ts";
import { typescriptStarter } from "../../../../lib/starter/typescript.ts";
import { button, make } from "../elements.ts";
import { keepProgress } from "../progress.ts";
import { Checker } from "./checker.ts";
import { Desk } from "./desk.ts";
import { Helps } from "./helps.ts";
import { playOwnGame } from "./own_game.ts";
import type { Reply } from "./protocol.ts";
import { verdictOn } from "./verdict.ts";
import { Work } from "./work.ts";

globalThis.openExercises = async (root) => {
  const checker = new Checker();
  const task = root.dataset.task as GameName;
  const starter = (await loadStarters())[task];
  const work = new Work(
    await typescriptStarter(task, starter, GAMES[task]),
    Object.keys({ ...starter.reused, ...starter.modules }),
  );
  const helps = new Helps(starter, () => desk);
  const desk: Desk = new Desk(work, () => check(), () => helps.aboutPart());

  const heading = make("summary", {}, "The steps");
  const list = make("ol", {});
  const news = make("p", { className: "news" });
  const verdict = make("div", {});
  const game = make("div", { className: "own-game" });
  const voice = make("div", { className: "voice", role: "status" });
  let doneBefore: number | undefined;

  function go(place: string): void {
    if (!desk.mark(place)) desk.openAt(place);
    desk.mark(place, true);
    desk.editor.focus();
  }

  async function check(): Promise<void> {
    if (root.ariaBusy === "true") return;
    root.ariaBusy = "true";
    news.textContent = "Checking…";
    const files = { ...work.files };
    const reply = await checker.check(files);
    // Nothing may move under the fingers of somebody who has typed on.
    tell(reply, work.names.every((name) => files[name] === work.files[name]));
    root.ariaBusy = "false";
  }

  function tell(reply: Reply<StepProgress>, mayMove: boolean): void {
    const { steps, done = 0, setback } = reply;
    const { unwritten, place } = setback ?? {};
    const isStill = desk.mark(unwritten ? place : undefined);
    if (unwritten && place && mayMove) {
      if (!isStill) desk.openAt(place);
      desk.editor.focus();
    }
    desk.mark(unwritten ? undefined : place);

    const passed =
      steps?.slice(doneBefore ?? done, done).map(({ title }) =>
        `✓ ${title}.`
      ) ?? [];
    news.textContent = [
      ...passed.slice(-2),
      !setback
        ? "Every step is done. Play your game, or download it."
        : !unwritten
        ? ""
        : `${setback.message}${
          isStill ? " Put your code in place of the todo or blank." : ""
        }`,
    ].join(" ");
    verdict.replaceChildren(...verdictOn(reply, go));
    voice.textContent = `${news.textContent} ${
      verdict.querySelector("p")?.textContent ?? ""
    }`;
    game.replaceChildren();
    if (!steps) {
      heading.textContent = "Your program does not run yet";
      return;
    }

    heading.textContent = setback
      ? `Step ${done + 1} of ${steps.length}: ${steps[done].title}`
      : `All ${steps.length} steps are done`;
    list.replaceChildren(
      ...steps.map(({ title }, n) =>
        make("li", {}, n < done ? `${title} ✓` : title)
      ),
    );
    helps.aboutStep(steps[done]?.name);
    helps.offerHints(topicsOf({ ...reply, steps, done }));
    if (doneBefore !== undefined || done > 0) {
      keepProgress(task, done, steps.length);
    }
    doneBefore = done;
  }

  const first = await checker.check(work.files);
  root.replaceChildren(
    make("details", { className: "plan" }, heading, list),
    ...desk.elements,
    make(
      "p",
      { className: "buttons" },
      button("Check", check, "primary"),
      helps.hintButton,
      button(
        "Play yours",
        () =>
          playOwnGame(game, (script) => checker.play(work.files, script), go),
      ),
      button("Download", () => download(task, work.files)),
      make("small", {}, "F2 or Ctrl+Enter checks."),
    ),
    news,
    helps.hintList,
    game,
    verdict,
    ...helps.panels,
    voice,
  );
  desk.open(Object.keys(starter.modules).at(-1)!);
  const place = first.setback?.place;
  if (place) desk.openAt(place);
  tell(first, true);
  desk.editor.focus();
};

function download(task: string, files: TextFiles): void {
  const zip = zipSync(Object.fromEntries(
    Object.entries(files).map((
      [path, text],
    ) => [`${task}/${path}`, strToU8(text)]),
  ));
  const href = URL.createObjectURL(
    new Blob([zip.slice()], { type: "application/zip" }),
  );
  make("a", { href, download: `${task}.zip` }).click();
}
