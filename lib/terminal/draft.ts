/**
 * A form being filled in, and what each key does to it.
 *
 * @module
 */

import { waysToKeep } from "../solver/go.ts";
import type { Form, Option, Reply } from "./form.ts";

/** Above any answer, and short enough to redraw on every key of a paste. */
const MAX_TYPED = 240;

export interface Draft {
  /** The option or die that is pointed at, or -1. */
  readonly cursor: number;
  readonly typed: string;
  readonly kept: readonly boolean[];
}

const ARROWS: Record<string, number> = { up: -1, left: -1, down: 1, right: 1 };

/** Starts a form. Dice that were kept last time are still ticked. */
export function draftFor(form: Form, kept: readonly boolean[] = []): Draft {
  return {
    cursor: form.control.kind === "line" ? form.control.start ?? 0 : 0,
    typed: "",
    kept: form.faces?.map((_, die) => kept[die] ?? false) ?? [],
  };
}

/** Handles a character or a named key. Some keys finish the form. */
export function press(form: Form, draft: Draft, key: string): Draft | Reply {
  const { control } = form;
  const { cursor, typed, kept } = draft;
  if (key === "enter") return replyOf(form, draft);
  if (Object.hasOwn(ARROWS, key)) {
    const { length } = control.kind === "ticks" ? kept : control.options;
    if (length === 0) return draft;
    const next = cursor === -1 ? 0 : (cursor + ARROWS[key] + length) % length;
    return { kept, typed: "", cursor: next };
  }

  if (control.kind === "keys") {
    return control.options[indexOfKey(control.options, key)] ?? draft;
  }
  if (control.kind === "ticks") {
    if (key.toLowerCase() === "a") {
      return { ...draft, kept: kept.map(() => kept.includes(false)) };
    }
    const die = key === " " ? cursor : Number(key) - 1;
    if (!(die in kept)) return draft;
    return { typed, cursor: die, kept: kept.with(die, !kept[die]) };
  }

  if (key === "clear") return typing(form, draft, "");
  if (key === "backspace") return typing(form, draft, typed.replace(/.$/u, ""));
  const fits = [...key].length === 1 && typed.length < MAX_TYPED;
  return fits ? typing(form, draft, typed + key) : draft;
}

/** Gives what Enter would send. */
export function replyOf({ control }: Form, draft: Draft): Reply {
  if (control.kind === "ticks") return control.reply(draft.kept);
  const log = control.kind === "line" ? control.log?.(draft.typed) : undefined;
  return control.options[draft.cursor] ?? { answers: [draft.typed], log };
}

/** Fills a form in as whoever gives these answers would have. */
export function filledIn(
  form: Form,
  draft: Draft,
  answers: readonly string[],
): Draft {
  const { control } = form;
  const drafts = control.kind === "ticks"
    ? waysToKeep(draft.kept.length).map((kept) => ({
      ...draft,
      kept,
      cursor: -1,
    }))
    : control.options.map((_, cursor) => ({ ...draft, cursor }));
  return drafts.find((each) =>
    replyOf(form, each).answers.slice(0, answers.length)
      .every((answer, index) => answer === answers[index])
  ) ?? { ...draft, cursor: -1, typed: answers[0] };
}

function typing({ control }: Form, draft: Draft, typed: string): Draft {
  const options = "options" in control ? control.options : [];
  return { ...draft, typed, cursor: indexOfKey(options, typed) };
}

function indexOfKey(options: readonly Option[], text: string): number {
  const plain = (key: string): string => key.replaceAll(" ", "").toLowerCase();
  return options.findIndex(({ key }) => plain(key) === plain(text));
}
