/**
 * A form being filled in, and what each key does to it.
 *
 * @module
 */

import { waysToKeep } from "../solver/go.ts";
import type { Form, Option, Reply } from "./form.ts";

/** Above any answer, and short enough to redraw on every key of a paste. */
const MAX_TYPED = 240;

/** The dice have letters, so that a number is always an entry or a face. */
export const DIE_KEYS = "ABCDEFGHIJ";

export interface FormDraft {
  /** The option that is pointed at, or -1. */
  readonly cursor: number;
  /** The die that is pointed at, or -1. */
  readonly die: number;
  readonly typed: string;
  readonly kept: readonly boolean[];
}

const ARROWS: Record<string, number> = { up: -1, left: -1, down: 1, right: 1 };

/** Starts a form. Dice that were kept last time are still ticked. */
export function draftFor(form: Form, kept: readonly boolean[] = []): FormDraft {
  const { kind, start = 0 } = form.control;
  return {
    ...kind === "ticks" ? { cursor: -1, die: 0 } : { cursor: start, die: -1 },
    typed: "",
    kept: form.faces?.map((_, die) => kept[die] ?? false) ?? [],
  };
}

/** Handles a character or a named key. Some keys finish the form. */
export function press(
  form: Form,
  draft: FormDraft,
  key: string,
): FormDraft | Reply {
  const { kind, options } = form.control;
  const { cursor, typed } = draft;
  if (key === "enter") return replyOf(form, draft) ?? draft;
  const ticked = kind === "ticks" && tick(draft, key);
  if (ticked) return { ...ticked, cursor: -1, typed: "" };
  if (Object.hasOwn(ARROWS, key)) {
    if (options.length === 0) return draft;
    const next = moved(cursor, key, options.length);
    return { ...draft, typed: "", cursor: next, die: -1 };
  }
  if (kind === "keys") return options[indexOfKey(options, key)] ?? draft;

  const typing = (typed: string): FormDraft => (
    { ...draft, typed, cursor: indexOfKey(options, typed) }
  );
  if (key === "clear" || key === "escape") return typing("");
  if (key === "backspace") return typing(typed.replace(/.$/u, ""));
  const fits = kind === "ticks"
    ? /^\d$/.test(key) && options.length > 0
    : [...key].length === 1;
  return fits && typed.length < MAX_TYPED ? typing(typed + key) : draft;
}

/** Says whether a key leaves the game, which Q and Esc do where they have no other use. */
export function quits(
  { control }: Form,
  draft: FormDraft,
  key: string,
): boolean {
  const { kind, options } = control;
  return key === "escape"
    ? !draft.typed && (kind !== "ticks" || draft.cursor === -1)
    : key.toUpperCase() === "Q" && kind !== "line" &&
      indexOfKey(options, key) === -1;
}

/** Handles a key that is meant for the dice. */
function tick(draft: FormDraft, key: string): FormDraft | undefined {
  const { kept } = draft;
  if (key === "left" || key === "right") {
    return { ...draft, die: moved(draft.die, key, kept.length) };
  }
  if (key.toUpperCase() === "K") {
    return { ...draft, kept: kept.map(() => kept.includes(false)) };
  }
  const die = key === " "
    ? draft.die
    : [...DIE_KEYS].indexOf(key.toUpperCase());
  return die in kept
    ? { ...draft, die, kept: kept.with(die, !kept[die]) }
    : undefined;
}

function moved(from: number, arrow: string, length: number): number {
  return from === -1 ? 0 : (from + ARROWS[arrow] + length) % length;
}

/** Gives what Enter would send, if anything. */
export function replyOf(
  { control }: Form,
  draft: FormDraft,
): Reply | undefined {
  const { cursor, typed, kept } = draft;
  if (cursor in control.options) return control.options[cursor];
  if (control.kind === "line") {
    const line = typed.trim() || (control.blank ?? "");
    return control.reply?.(line) ?? { answers: [line] };
  }
  return control.kind === "ticks" && !typed ? control.reply(kept) : undefined;
}

/** Fills a form in as whoever gives these answers would have. */
export function filledIn(
  form: Form,
  { kept }: FormDraft,
  answers: readonly string[],
): FormDraft {
  const { kind, options } = form.control;
  const empty = { cursor: -1, die: -1, typed: "", kept };
  const drafts = kind === "ticks"
    ? waysToKeep(kept.length).map((kept) => ({ ...empty, kept }))
    : options.map((_, cursor) => ({ ...empty, cursor }));
  return drafts.find((each) =>
    replyOf(form, each)!.answers.slice(0, answers.length)
      .every((answer, index) => answer === answers[index])
  ) ?? { ...empty, typed: answers[0] };
}

/** Gives the reply that types these answers, even if they take a second form. */
export function replyTyping(
  form: Form,
  draft: FormDraft,
  answers: readonly string[],
): Reply {
  const reply = replyOf(form, filledIn(form, draft, answers))!;
  return { ...reply, ahead: answers.slice(reply.answers.length) };
}

function indexOfKey(options: readonly Option[], text: string): number {
  const plain = (key: string): string => key.replaceAll(" ", "").toLowerCase();
  return options.findIndex(({ key }) => plain(key) === plain(text));
}
