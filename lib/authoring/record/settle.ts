/**
 * A model is played with everything that it might need: the files beside it, a clock
 * and a locale. This finds which of them the run depends on, by making it again
 * without each, so that its transcript has those and no others.
 *
 * @module
 */

import { Buffer, isUtf8 } from "node:buffer";
import {
  headingIn,
  MAX_FILE_BYTES,
  MAX_FILES,
  onScreen,
  sectionsOf,
} from "../../transcript/files.ts";
import { type Program, type Run, statusOf } from "../../transcript/run.ts";
import {
  clockAt,
  type Setup,
  timeOf,
  USUAL_LOCALE,
} from "../../transcript/setup.ts";
import { UserError } from "../../user_error.ts";
import type { Played } from "./played.ts";
import { PASSING_WITH_CLOCK } from "./varying.ts";

/** Other clocks, in hours from the run's own: each part of the day, week and year differs in some. */
const OTHER_CLOCKS = [
  8.27,
  40.6,
  24 * 3 + 12,
  24 * 130 + 4,
  24 * 626 + 20,
  24 * 1129,
];

/** Gives the setup for a first play, in which all that a model does is heard. */
export function openSetup(setup: Setup): Setup {
  // A transcript should show the time that its maker's own clock did.
  const now = Date.now() - new Date().getTimezoneOffset() * 60_000;
  return {
    ...setup,
    clock: setup.clock ?? clockAt(now),
    leaves: "all",
    messages: "all",
  };
}

/** Throws a {@linkcode UserError} if the run has a file that no transcript can hold. */
export async function settled(
  program: Program,
  played: Played,
  keepsClock: boolean = false,
): Promise<Played> {
  const { run, inputs } = played;
  let setup = played.setup ?? {};
  const wordsWith = async (change: Setup): Promise<string[]> => {
    const script = { ...run.script!, inputs, setup: { ...setup, ...change } };
    const { output, ending } = await program(script);
    const text = [...output, ending.kind, statusOf(ending)].join(" \0 ");
    return text.replace(PASSING_WITH_CLOCK, "").split(/\s/);
  };
  const [first, second] = [await wordsWith({}), await wordsWith({})];
  // A word that differs in two runs of one script varies by itself.
  const steady = (words: string[]): string =>
    words.filter((_, n) => first[n] === second[n]).join(" ");
  const isAlike = async (change: Setup): Promise<boolean> =>
    steady(await wordsWith(change)) === steady(first);

  const files = Object.entries(setup.given ?? {});
  const read = await fewest(
    files,
    (some) => isAlike({ given: Object.fromEntries(some) }),
  );
  // Old text that the model replaces shows up a program that only adds to it.
  const isReplaced = ([path, content]: typeof files[0]): boolean => {
    const text = Buffer.from(content).toString();
    return Boolean(run.written?.includes(path)) &&
      !run.output.at(-1)!.includes(text.trim()) &&
      text.length < MAX_FILE_BYTES / 100 && !/[\0\ufffd]/.test(text);
  };
  const needed = files.filter((file) =>
    read.includes(file) || isReplaced(file)
  );
  const given = Object.fromEntries(
    needed.map(([path, content]) => [path, givenText(path, content)]),
  );
  if (needed.length > MAX_FILES) throw tooMany("reads");
  setup = { ...setup, given: needed.length > 0 ? given : undefined };

  const { locale = USUAL_LOCALE, clock } = setup;
  if (locale === USUAL_LOCALE || await isAlike({ locale: undefined })) {
    setup = { ...setup, locale: undefined };
  }
  let isTimeless = !keepsClock;
  for (const hours of clock ? OTHER_CLOCKS : []) {
    const other = clockAt(timeOf(clock!) + hours * 3_600_000);
    isTimeless &&= await isAlike({ clock: other });
  }
  if (isTimeless) setup = { ...setup, clock: undefined };
  checkLeft(run);
  return { ...played, setup };
}

/** Drops as many items as it can, a half at a time. */
async function fewest<Item>(
  items: Item[],
  isEnough: (some: Item[]) => Promise<boolean>,
): Promise<Item[]> {
  if (items.length === 0 || await isEnough([])) return [];
  if (items.length === 1) return items;
  const half = items.length >> 1;
  const [left, right] = [items.slice(0, half), items.slice(half)];
  const kept = await fewest(left, (some) => isEnough([...some, ...right]));
  return kept.concat(
    await fewest(right, (some) => isEnough([...kept, ...some])),
  );
}

function givenText(path: string, content: string | Uint8Array): string {
  const bytes = Buffer.from(content);
  const why = bytes.length > MAX_FILE_BYTES
    ? "is over 1 MB"
    : (!isUtf8(bytes) || bytes.includes(0)) && "is not UTF-8 text";
  if (!why || typeof content === "string") return bytes.toString();
  throw new UserError(
    `The model reads ${path}, which ${why}, so a transcript cannot hold it. Put it in the suite's folder, and list it under "files" in suite.json. Nothing was saved.`,
  );
}

function checkLeft({ output }: Run): void {
  const last = output.at(-1)!;
  const [, ...files] = sectionsOf(
    last.slice(onScreen(last).length).split("\n"),
    String,
  );
  if (files.length > MAX_FILES) throw tooMany("writes");
  for (const [heading, ...lines] of files) {
    const text = lines.join("\n");
    const why = Buffer.byteLength(text) >= MAX_FILE_BYTES
      ? "is over 1 MB"
      : /[\0\ufffd]/.test(text) && "is not UTF-8 text";
    if (!why) continue;
    const { path } = headingIn(heading)!;
    throw new UserError(
      `The model writes ${path}, which ${why}, so it cannot be compared. Nothing was saved.`,
    );
  }
}

function tooMany(verb: string): UserError {
  return new UserError(
    `The model ${verb} more than ${MAX_FILES} files, which is the limit for a transcript. Nothing was saved.`,
  );
}
