/**
 * Draws a game's form with the browser's own controls, which a keyboard, a finger
 * and a screen reader can all work.
 *
 * @module
 */

import { type Draft, replyOf } from "../../../lib/terminal/draft.ts";
import type { Form, Reply } from "../../../lib/terminal/form.ts";
import { card, dice, die, make } from "./elements.ts";

type Send = (reply: Reply) => void;

/** Draws a form. The control that should have the focus has `autofocus`. */
export function drawn(form: Form, draft: Draft, send: Send): HTMLFormElement {
  const { title, facts = [], faces, control } = form;
  const parts = control.kind === "ticks"
    ? ticks(form, draft, send)
    : control.options.length === 0
    ? line(form, draft, send)
    : choices(form, draft, send);
  return make(
    "form",
    {
      ariaLabel: [...facts, form.ask].join(". "),
      onsubmit: (event) => event.preventDefault(),
    },
    make(
      "p",
      { className: "facts" },
      make("b", {}, title),
      ...facts.map((fact) => make("span", {}, fact)),
    ),
    faces && control.kind !== "ticks" ? dice(faces, draft.kept) : "",
    ...parts,
  );
}

function ticks(form: Form, draft: Draft, send: Send): HTMLElement[] {
  const boxes = draft.kept.map((checked, index) =>
    make("input", {
      type: "checkbox",
      checked,
      autofocus: index === 0,
      ariaLabel: `Keep die ${index + 1}, a ${form.faces![index]}`,
      onchange: relabel,
    })
  );
  const kept = (): boolean[] => boxes.map(({ checked }) => checked);
  const button = make("button", {
    className: "primary",
    onclick: () => send(replyOf(form, { ...draft, kept: kept() })),
  });
  function relabel(): void {
    const thrown = kept().filter((keep) => !keep).length;
    button.textContent = thrown === 0 ? "Keep all" : `Throw ${thrown}`;
  }
  relabel();

  const labels = boxes.map((box, index) =>
    make("label", {}, die(form.faces![index]), box)
  );
  return [
    make("div", { className: "dice" }, ...labels),
    make("p", { className: "buttons" }, form.ask, button),
    ...form.card ? [card(form.card)] : [],
  ];
}

function line(form: Form, draft: Draft, send: Send): HTMLElement[] {
  const input = make("input", { autofocus: true, autocomplete: "off" });
  const onclick = (): void =>
    send(replyOf(form, { ...draft, typed: input.value }));
  return [make(
    "p",
    { className: "buttons" },
    make("label", {}, `${form.ask} `, input),
    make("button", { className: "primary", onclick }, "Enter"),
  )];
}

function choices(form: Form, draft: Draft, send: Send): HTMLElement[] {
  const { control } = form;
  const options = "options" in control ? control.options : [];
  const buttons = options.map((option, index) =>
    make(
      "button",
      { autofocus: index === draft.cursor, onclick: () => send(option) },
      control.kind === "line" ? `${option.key} ${option.label}` : option.label,
      option.about ? make("small", {}, ` ${option.about}`) : "",
    )
  );
  if (!form.card) {
    return [
      make("p", {}, form.ask),
      make("p", { className: "buttons" }, ...buttons),
    ];
  }

  const byRow: HTMLElement[] = [];
  options.forEach(({ key }, index) => byRow[Number(key) - 1] = buttons[index]);
  return [
    make("p", { className: "buttons" }, "Pick an entry."),
    card(form.card, byRow),
  ];
}
