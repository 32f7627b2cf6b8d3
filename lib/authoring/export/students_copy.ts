/**
 * The copy of a suite that students may have. It is built up from what they may
 * see, so nothing else in the suite's folder can come along.
 *
 * @module
 */

import { join } from "node:path";
import { driverFiles } from "../../marking/drivers.ts";
import { type Found, SETTINGS, within } from "../../marking/find.ts";
import { Hidden } from "../../marking/hidden.ts";
import { worthOf } from "../../marking/ledger.ts";
import { disguised } from "../../marking/prices.ts";
import { counted, outOf } from "../../marking/results.ts";
import { parseSettings } from "../../marking/settings.ts";
import { readSuite, type Suite, type Test } from "../../marking/suite.ts";
import type { Files } from "../../programs/handed_in.ts";
import { commandLine } from "../../programs/shell.ts";
import { UserError } from "../../user_error.ts";

export interface StudentsCopy {
  readonly files: Files;
  /** The paths of the data files and libraries among them. */
  readonly provided: readonly string[];
  /** The paths of the data files that students do not get. */
  readonly keptBack: readonly string[];
  /** A sentence on how much of the suite this is. */
  readonly share: string;
}

/** `name` is that of the folder that it will be in. */
export function studentsCopy(found: Found, name: string): StudentsCopy {
  const { root, texts } = found;
  const suite = readSuite(found);
  const settings = parseSettings(texts[SETTINGS] ?? "{}", SETTINGS);
  const secrets = new Hidden(settings, texts);
  const hidden = secrets.transcripts;
  const shown = within("", texts).filter((path) => !hidden.has(path));
  if (shown.length === 0) {
    throw new UserError(`Every transcript in ${root} is hidden.`);
  }

  const { given = [], keptBack = [] } = Object.groupBy(
    suite.courseFiles,
    ({ kind }) => kind === "hidden data" ? "keptBack" : "given",
  );
  const provided = new Map(given.map(({ path, bytes }) => [path, bytes]));
  const isGiven = (item: string): boolean =>
    given.some((each) => each.item === item);
  const share = shareOf(suite);
  const tasks = settings.tasks?.flatMap((task) => {
    const all = new Set(task.transcripts.flatMap((p) => within(p, texts)));
    const transcripts = [...all].filter((path) => !hidden.has(path));
    const marks = task.marks * (transcripts.length / all.size);
    return transcripts.length > 0 ? [{ ...task, marks, transcripts }] : [];
  });
  const note = [settings.note, hidden.size > 0 && share].filter(Boolean);
  const own = {
    format: 1,
    title: suite.title,
    note: note.join(" "),
    entry: settings.entry,
    requires: settings.requires,
    tolerate: settings.tolerate,
    limits: settings.limits,
    strict: settings.strict,
    slips: settings.slips,
    prices: Object.fromEntries(
      Object.entries(settings.prices).map((
        [id, price],
      ) => [disguised(id), price]),
    ),
    byHand: settings.byHand,
    files: settings.files.filter(isGiven),
    libraries: settings.libraries.filter(isGiven),
    tasks,
  };

  const isTaken = provided.keys().some((path) => /^readme\.md$/i.test(path));
  const files = new Map([
    ...provided,
    ...[
      ...shown.map((path) => [path, texts[path]]),
      ...driverFiles(suite.tests.filter(({ hidden }) => !hidden)),
      [SETTINGS, `${JSON.stringify(own, unlessEmpty, 2)}\n`],
      [isTaken ? "README-tests.md" : "README.md", readme(suite, name, share)],
    ].map(([path, text]) => [path, new TextEncoder().encode(text)] as const),
  ]);
  for (const [path, bytes] of files) {
    const twin = secrets.copiedBy(bytes);
    if (!twin) continue;
    const copy = `${join(root, path)} is a copy of ${twin}, which is hidden.`;
    throw new UserError(`${copy} Remove it, or hide it too.`);
  }
  return {
    files,
    provided: [...provided.keys()],
    keptBack: keptBack.map(({ path }) => path),
    share,
  };
}

function unlessEmpty(_key: string, value: unknown): unknown {
  const isEmpty = value === "" || value === false ||
    typeof value === "object" && Object.keys(value!).length === 0;
  return isEmpty ? undefined : value;
}

function shareOf({ tests }: Suite): string {
  const shown = tests.filter(({ hidden }) => !hidden);
  if (shown.length === tests.length) {
    return `This is the whole suite: ${counted(tests.length, "transcript")}.`;
  }
  const bonusOf = (some: readonly Test[]): number =>
    worthOf(some.filter(({ task }) => task?.bonus));
  const bonus = bonusOf(tests) > 0
    ? `, and ${bonusOf(shown)} of the ${bonusOf(tests)} bonus marks`
    : "";
  return `This is ${shown.length} of the suite's ${tests.length} transcripts, worth ${
    outOf(shown)
  } of its ${outOf(tests)} marks${bonus}. The rest are hidden.`;
}

function readme({ title, tests }: Suite, name: string, share: string): string {
  const check = commandLine(["loaded-dice", "check", name]);
  const warning = tests.some(({ hidden }) => hidden)
    ? "\nPassing all of these does not promise full marks, so test the other cases too.\n"
    : "";
  return `# Tests: ${title}

Each \`.transcript\` file is one run of a right program: \`<<this>>\` is typed, and
\`{{4}}\` is a random draw that comes out as 4. Loaded Dice gives your program the
same typing and draws, and shows the first line that differs.

With Loaded Dice installed, go to the folder that holds this one, and run this,
with your own source file or folder in place of \`PROGRAM\`:

\`\`\`sh
${check} --program PROGRAM
\`\`\`

Add \`--watch\` to check again whenever you save. If you have a clone of Loaded Dice
and have not installed it, run \`deno task install\` there first.

${share}
${warning}`;
}
