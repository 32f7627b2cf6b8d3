/**
 * Draws a game's form with the browser's own controls, which a keyboard, a finger
 * and a screen reader can all work.
 *
 * @module
 */

import type { RatedChoice } from "../../../lib/coach/coach.ts";
import {
  filledIn,
  type FormDraft,
  replyOf,
} from "../../../lib/terminal/draft.ts";
import type { Form, Reply } from "../../../lib/terminal/form.ts";
import { button, card, dice, make } from "./elements.ts";

export interface Drawn {
  /** The control in it that should have the focus, if any, has `autofocus`. */
  readonly element: HTMLFormElement;
  /** Stars the dice and the option of a choice. */
  advise(best: RatedChoice): void;
}

/**
 * Draws a form. Its `tools` go above the card, so as to stay near the dice. With
 * nowhere to `send` a reply, it is the computer's, and nothing in it can be used.
 */
export function drawn(
  form: Form,
  draft: FormDraft,
  send?: (reply: Reply) => void,
  ...tools: HTMLElement[]
): Drawn {
  const { title, facts = [], faces, control } = form;
  const options = control.options.map((option, index) => {
    const label = control.kind === "keys" || form.card
      ? option.label
      : `${option.key} ${option.label}`;
    const element = button(label, () => send!(option));
    element.disabled = !send;
    element.autofocus = index === draft.cursor;
    if (option.about) element.append(make("small", {}, ` ${option.about}`));
    if (form.card) {
      element.ariaDescription = `Scores ${
        form.card.offers![Number(option.key) - 1]
      }`;
    }
    return element;
  });
  const byRow: HTMLElement[] = [];
  control.options.forEach(({ key }, index) =>
    byRow[Number(key) - 1] = options[index]
  );

  const boxes = control.kind === "ticks" ? tickBoxes(form, draft) : undefined;
  const table = faces && dice(faces, draft.kept, boxes);
  const row = (...parts: (Node | string)[]): HTMLElement =>
    make("p", { className: "buttons" }, ...parts);
  for (const box of boxes ?? []) box.disabled = !send;
  const question = !send
    ? [row(form.ask), form.card ? "" : row(...options)]
    : boxes
    ? [
      row(
        form.ask,
        throwButton(
          table!,
          boxes,
          (kept) => send(replyOf(form, { ...draft, kept })!),
        ),
      ),
    ]
    : options.length === 0
    ? [
      row(
        ...line(
          form,
          (typed) => send(replyOf(form, { ...draft, typed, cursor: -1 })!),
        ),
      ),
    ]
    : form.card
    ? [row("Pick an entry.")]
    : [make("p", {}, form.ask), row(...options)];

  const element = make(
    "form",
    {
      ariaLabel: title,
      tabIndex: -1,
      onsubmit: (event) => event.preventDefault(),
    },
    make(
      "p",
      { className: "facts" },
      make("b", {}, title),
      ...facts.map((fact) => make("span", {}, fact)),
    ),
    table ?? "",
    ...question,
    ...tools,
    form.card ? card(form.card, byRow) : "",
  );
  const star = (text: string): HTMLElement =>
    make("b", { className: "star" }, text);
  return {
    element,
    advise({ answers, kept = [] }): void {
      options[filledIn(form, draft, answers).cursor]?.prepend(star("★ "));
      kept.forEach((keep, die) =>
        keep && table!.children[die].append(star("★ keep"))
      );
    },
  };
}

function tickBoxes({ faces }: Form, { kept }: FormDraft): HTMLInputElement[] {
  return kept.map((checked, index) =>
    make("input", {
      type: "checkbox",
      checked,
      autofocus: index === 0,
      ariaLabel: `Keep die ${index + 1}, a ${faces![index]}`,
    })
  );
}

function throwButton(
  table: HTMLElement,
  boxes: readonly HTMLInputElement[],
  send: (kept: boolean[]) => void,
): HTMLElement {
  const kept = (): boolean[] => boxes.map(({ checked }) => checked);
  const label = (): string => {
    const thrown = kept().filter((keep) => !keep).length;
    return thrown === 0 ? "Keep all" : `Throw ${thrown}`;
  };
  const element = button(label(), () => send(kept()), "primary");
  table.onchange = () => element.textContent = label();
  return element;
}

function line(
  { ask, control }: Form,
  send: (typed: string) => void,
): HTMLElement[] {
  const placeholder = control.kind === "line" && control.blank || "";
  const input = make("input", {
    autofocus: true,
    autocomplete: "off",
    placeholder,
  });
  return [
    make("label", {}, `${ask} `, input),
    make(
      "button",
      { className: "primary", onclick: () => send(input.value) },
      "Enter",
    ),
  ];
}
