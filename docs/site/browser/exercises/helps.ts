/**
 * What a reader can ask for: hints, what a step checks, what else there is to
 * call, and the model answer.
 *
 * @module
 */

import { fileIn, withLf } from "../../../../lib/starter/edit.ts";
import { hintsOn, type Starter } from "../../../../lib/starter/starter.ts";
import { toolNotes } from "../../../../lib/starter/stub.ts";
import { parseModule } from "../../../../lib/starter/syntax.ts";
import { examplesOf } from "../../../../lib/starter/examples.ts";
import { button, make } from "../elements.ts";
import type { Desk } from "./desk.ts";
import { outlineOf, partsOf } from "./parts.ts";

function panel(
  summary: string,
  ...more: HTMLElement[]
): [HTMLDetailsElement, HTMLElement] {
  const text = make("pre", { tabIndex: 0 });
  return [
    make("details", {}, make("summary", {}, summary), text, ...more),
    text,
  ];
}

export class Helps {
  readonly hintButton = button("Hint", () => this.#giveHint());
  readonly hintList = make("ol", { className: "hints", ariaLive: "polite" });
  readonly #step = panel("What this step checks");
  readonly #outline = panel("What you can call from here");
  readonly #model = panel("Show the model answer");
  readonly #again = make(
    "details",
    {},
    make("summary", {}),
    make(
      "p",
      {},
      button("Put the starter's text back", () => this.#startAgain()),
      " This throws your own text away, for every task that uses it. Until you leave the page, Ctrl+Z brings it back.",
    ),
  );
  readonly panels = [
    this.#step[0],
    this.#outline[0],
    this.#model[0],
    this.#again,
  ];
  #hints: readonly string[] = [];

  constructor(readonly starter: Starter, readonly desk: () => Desk) {
    // The answer is not in the page until it is asked for.
    this.#model[0].ontoggle = () => {
      const { file, part, work } = desk();
      this.#model[1].textContent = this.#model[0].open
        ? textOf(this.#modelOf(file), work.starter[file], part).replace(
          /^ *\/\*\*[^]*?\*\/\n/gm,
          "",
        )
        : "";
    };
  }

  /** Suits the help to what is open. */
  aboutPart(): void {
    const { file, work: { starter } } = this.desk();
    const imported = parseModule(starter[file]).links.map(({ from }) =>
      fileIn(from)
    )
      .filter((name) => name !== "harness.ts");
    const outlines = [file, ...imported]
      .map((name) => `// ${name}\n${outlineOf(starter[name])}`);
    const tools = toolNotes(this.#modelOf(file)).join("\n");
    this.#outline[1].textContent = [...outlines, tools].join("\n\n").trim();
    this.#model[0].open = this.#again.open = false;
    this.#again.firstChild!.textContent = `Start ${
      this.desk().part ?? `all of ${file}`
    } again`;
    this.offerHints([]);
  }

  /** Shows the example or the transcript of a step. */
  aboutStep(name?: string): void {
    const example = examplesOf(this.starter).find((each) => each.name === name);
    this.#step[0].hidden = !name;
    this.#step[1].textContent = example?.text ??
      this.desk().work.files[name!]?.replace(/^---\n[^]*?^---\n/m, "");
  }

  /** Readies the hints on what is open, and then those on some other topics. */
  offerHints(topics: readonly string[]): void {
    const { file, part = file } = this.desk();
    const hints = hintsOn(this.starter, [part, ...topics, file]);
    const given = this.#hints.slice(0, this.hintList.children.length);
    if (given.some((hint) => !hints.includes(hint))) {
      this.hintList.replaceChildren();
    }
    this.#hints = [
      ...new Set([
        ...given.filter(() => this.hintList.hasChildNodes()),
        ...hints,
      ]),
    ];
    this.#label();
  }

  #modelOf(file: string): string {
    return withLf({ ...this.starter.reused, ...this.starter.modules }[file]);
  }

  #giveHint(): void {
    const hint = this.#hints[this.hintList.children.length];
    if (!hint) return;
    const parts = hint.split("`").map((text, n) =>
      n % 2 ? make("code", {}, text) : text
    );
    this.hintList.append(make("li", {}, ...parts));
    this.#label();
  }

  #label(): void {
    const [given, all] = [this.hintList.children.length, this.#hints.length];
    this.hintButton.textContent = given === all
      ? "No more hints"
      : given > 0
      ? "Another hint"
      : "Hint";
    this.hintButton.ariaDisabled = String(given === all);
  }

  #startAgain(): void {
    const { editor, work, file, part } = this.desk();
    this.desk().open(file, part);
    if (this.desk().part !== part) return;
    editor.replace(textOf(work.starter[file], work.starter[file], part));
    this.#again.open = false;
    editor.focus();
    editor.onCheck();
  }
}

function textOf(source: string, starter: string, name?: string): string {
  const part = partsOf(source, starter).find((each) => each.name === name);
  return source.slice(part?.start, part?.end);
}
