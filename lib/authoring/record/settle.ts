/**
 * A model is played with everything that it might need: the files beside it, a clock
 * and a locale. This finds which of them the run depends on, by making it again
 * without each, so that its transcript has those and no others.
 *
 * @module
 */

import { isUtf8 } from "node:buffer";
import {
  headingIn,
  MAX_FILE_BYTES,
  MAX_FILES,
  onScreen,
  sectionsOf,
} from "../../transcript/files.ts";
import {
  type Program,
  type Run,
  type Script,
  statusOf,
} from "../../transcript/run.ts";
import {
  clockAt,
  type Setup,
  timeOf,
  USUAL_LOCALE,
} from "../../transcript/setup.ts";
import { UserError } from "../../user_error.ts";
import type { Played } from "./record.ts";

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
  const { run } = played;
  let setup = played.setup ?? {};
  const textWith = async (change: Setup): Promise<string> => {
    const { output, ending } = await program({
      ...againOf(played),
      setup: { ...setup, ...change },
    });
    return JSON.stringify([output, ending.kind, statusOf(ending)]);
  };
  const [first, second] = [await textWith({}), await textWith({})];
  const steady = steadyPart(first, second);
  const isAlike = async (change: Setup): Promise<boolean> =>
    steady(await textWith(change)) === steady(first);

  const files = Object.entries(setup.given ?? {});
  const read = await fewest(
    files,
    (some) => isAlike({ given: Object.fromEntries(some) }),
  );
  // Old text that the model replaces shows up a program that only adds to it.
  const isReplaced = ([path, content]: typeof files[0]): boolean => {
    const text = typeof content === "string"
      ? content
      : new TextDecoder().decode(content);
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

  if (
    (setup.locale ?? USUAL_LOCALE) === USUAL_LOCALE ||
    await isAlike({ locale: undefined })
  ) {
    setup = { ...setup, locale: undefined };
  }
  let isTimeless = !keepsClock;
  for (const hours of setup.clock ? OTHER_CLOCKS : []) {
    isTimeless &&= await isAlike({
      clock: clockAt(timeOf(setup.clock!) + hours * 3_600_000),
    });
  }
  checkLeft(run);
  return {
    ...played,
    setup: { ...setup, clock: isTimeless ? undefined : setup.clock },
  };
}

/** A run that was cut short has no script of its own, and is made again from its draws. */
export function againOf(
  { run: { script, draws, output }, setup, inputs }: Played,
): Script {
  const outcomes = output.map((_, n) =>
    draws.filter(({ stretch }) => stretch === n).map(({ outcome }) => outcome)
  );
  return { ...script ?? { outcomes }, setup, inputs };
}

/** Makes the function that blanks the words in which two runs of one script differ. */
function steadyPart(first: string, second: string): (text: string) => string {
  const wordsOf = (text: string): string[] => text.split(/\s|\\n/);
  const [a, b] = [first, second].map(wordsOf);
  // An address or a duration may also be the same by chance.
  const blanked = (word: string): string =>
    word.replace(/(?<=@|0x)[\da-f]+|(?<=:\d\d)\.\d+/g, "");
  return (text) =>
    wordsOf(text).map((word, n) => a[n] === b[n] ? blanked(word) : "").join(
      " ",
    );
}

/** Drops as many items as it can, a half at a time. */
async function fewest<Item>(
  items: readonly Item[],
  isEnough: (some: Item[]) => Promise<boolean>,
): Promise<Item[]> {
  const kept = new Set(items);
  const drop = async (some: readonly Item[]): Promise<void> => {
    const rest = kept.difference(new Set(some));
    if (await isEnough([...rest])) {
      return some.forEach((item) => kept.delete(item));
    }
    if (some.length === 1) return;
    await drop(some.slice(0, some.length >> 1));
    await drop(some.slice(some.length >> 1));
  };
  if (items.length > 0) await drop(items);
  return [...kept];
}

function givenText(path: string, content: string | Uint8Array): string {
  if (typeof content === "string") return content;
  const why = content.length > MAX_FILE_BYTES
    ? "is over 1 MB"
    : (!isUtf8(content) || content.includes(0)) && "is not UTF-8 text";
  if (!why) {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(content);
  }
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
    const why = new TextEncoder().encode(text).length >= MAX_FILE_BYTES
      ? "is over 1 MB"
      : /[\0\ufffd]/.test(text) && "is not UTF-8 text";
    if (!why) continue;
    throw new UserError(
      `The model writes ${
        headingIn(heading)!.path
      }, which ${why}, so it cannot be compared. Nothing was saved.`,
    );
  }
}

function tooMany(verb: string): UserError {
  return new UserError(
    `The model ${verb} more than ${MAX_FILES} files, which is the limit for a transcript. Nothing was saved.`,
  );
}
