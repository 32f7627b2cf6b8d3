/**
 * Makes elements. Strings go in as text, and are never read as HTML.
 *
 * @module
 */

import type { Faces } from "../../../games/faces.ts";
import type { Card } from "../../../lib/terminal/form.ts";

type Tags = HTMLElementTagNameMap;

export function make<Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Tags[Tag]>,
  ...children: (Node | string)[]
): Tags[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** For each face, which of nine places hold a pip. */
const PIPS = ["4", "08", "048", "0268", "02468", "023568"];

export function die(face: number, kept: boolean = false): HTMLElement {
  const places = Array.from(
    { length: 9 },
    (_, place) =>
      make("i", {
        className: PIPS[face - 1].includes(`${place}`) ? "pip" : "",
      }),
  );
  return make("span", {
    className: kept ? "die kept" : "die",
    role: "img",
    ariaLabel: kept ? `${face}, kept` : `${face}`,
  }, ...places);
}

export function dice(faces: Faces, kept: readonly boolean[] = []): HTMLElement {
  const each = faces.map((face, index) => die(face, kept[index]));
  return make("div", { className: "dice" }, ...each);
}

/** Draws a card. `buttons` holds one for each row that can be picked now. */
export function card(
  { rows, offers }: Card,
  buttons: readonly HTMLElement[] = [],
): HTMLElement {
  const row = (
    name: string,
    points: unknown,
    line: HTMLElement,
  ): HTMLElement => {
    line.replaceChildren(
      make("span", {}, name),
      " ",
      make("b", {}, `${points}`),
    );
    return line;
  };
  const total = rows.reduce((sum, { points }) => sum + (points ?? 0), 0);
  return make(
    "div",
    { className: "card", role: "group", ariaLabel: "Score card" },
    ...rows.map(({ name, points }, index) =>
      points === null
        ? row(name, `+${offers![index]}`, buttons[index] ?? make("div", {}))
        : row(`✓ ${name}`, points, make("div", { className: "used" }))
    ),
    row("Total", total, make("div", { className: "total" })),
  );
}
