/**
 * The lines under a form that say what each key would do now.
 *
 * @module
 */

import { DIE_KEYS, type FormDraft } from "./draft.ts";
import type { Form } from "./form.ts";
import { paint } from "./style.ts";

/** Gives the rules of the game that is being played or pointed at. */
export function rulesOf(
  { rules, control }: Form,
  draft: FormDraft,
): string | undefined {
  return control.options[draft.cursor]?.rules ?? rules;
}

/** A `brief` list leaves out the keys that can be done without. */
export function keyList(
  form: Form,
  draft: FormDraft,
  isAdvised: boolean,
  columns: number,
  brief: boolean,
): string[] {
  const { kind, options } = form.control;
  const ticking = [
    `A-${DIE_KEYS[draft.kept.length - 1]}${brief ? "" : " or ←→ Space"}: tick`,
    !brief && "K: all",
    options.length > 0 && (brief ? "↑↓: score" : "↑↓ or number: score now"),
  ];
  const keys = [
    `Enter: ${whatEnterDoes(form, draft)}`,
    ...kind === "ticks" ? ticking : [options.length > 1 && "↑↓: move"],
    form.coached && (isAdvised ? "T: take" : "?: hint"),
    rulesOf(form, draft) && "R: rules",
    !brief && "Esc: quit",
  ];

  const lines: string[] = [];
  for (const key of keys.filter((key) => typeof key === "string")) {
    const longer = `${lines.at(-1)}  ${key}`;
    if (lines.length > 0 && longer.length <= columns) {
      lines[lines.length - 1] = longer;
    } else lines.push(key);
  }
  return lines.map((line) => paint("dim", line));
}

function whatEnterDoes(
  { control, card }: Form,
  { cursor, typed, kept }: FormDraft,
): string {
  const { kind, options } = control;
  if (card && cursor in options) {
    return `score ${card.offers![Number(options[cursor].key) - 1]}`;
  }
  if (kind !== "ticks") return options.length > 1 ? "choose" : "go on";
  if (typed) return `nothing, as ${typed.slice(0, 9)} is no open entry`;
  const thrown = kept.filter((keep) => !keep).length;
  return thrown === 0 ? "keep all" : `throw ${thrown}`;
}
