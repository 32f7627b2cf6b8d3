/**
 * The copy of a suite that students may have. It is built up from what they may
 * see, so nothing else in the suite's folder can come along.
 *
 * @module
 */

import { basename, join } from "node:path";
import { type Found, isOfSuite, SETTINGS, within } from "../grading/find.ts";
import { worthOf } from "../grading/ledger.ts";
import { disguised } from "../grading/prices.ts";
import { providedInPlace } from "../grading/provided.ts";
import { counted, outOf } from "../grading/results.ts";
import { parseSettings, type Settings } from "../grading/settings.ts";
import { readSuite, type Suite, type Test } from "../grading/suite.ts";
import type { Files } from "../programs/handed_in.ts";
import { languageOf } from "../programs/languages/index.ts";
import { commandLine } from "../programs/shell.ts";
import { UserError } from "../user_error.ts";

export interface StudentsCopy {
  readonly files: Files;
  /** The paths of the data files and libraries among them. */
  readonly provided: readonly string[];
  /** A sentence on how much of the suite this is. */
  readonly share: string;
}

/** A transcript, or a copy of one that `record` or an editor has left. */
export function isLikeTranscript(path: string): boolean {
  return /\.transcript\b/i.test(basename(path));
}

/** `name` is that of the folder that it will be in. */
export function studentsCopy(found: Found, name: string): StudentsCopy {
  const { root, texts } = found;
  const suite = readSuite(found);
  const settings = parseSettings(texts[SETTINGS] ?? "{}", SETTINGS);
  const hidden = new Set(settings.hidden.flatMap((p) => within(p, texts)));
  const shown = within("", texts).filter((path) => !hidden.has(path));
  if (shown.length === 0) {
    throw new UserError(`Every transcript in ${root} is hidden.`);
  }

  const [provided, lists] = providedBy(root, settings);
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
    ...lists,
    tasks,
  };

  const isTaken = provided.keys().some((path) => /^readme\.md$/i.test(path));
  const files = new Map([
    ...provided,
    ...[
      ...shown.map((path) => [path, texts[path]]),
      [SETTINGS, `${JSON.stringify(own, unlessEmpty, 2)}\n`],
      [isTaken ? "README-tests.md" : "README.md", readme(suite, name, share)],
    ].map(([path, text]) => [path, new TextEncoder().encode(text)] as const),
  ]);
  refuseCopies(found, hidden, files);
  return { files, provided: [...provided.keys()], share };
}

/** Reads the data files and libraries, less any transcripts that lie among them. */
function providedBy(
  root: string,
  settings: Settings,
): [Files, Pick<Settings, "files" | "libraries">] {
  const provided = new Map<string, Uint8Array>();
  const take = (item: string, isData: boolean): boolean => {
    const one = { ...settings, files: [item], libraries: [] };
    const own = [...providedInPlace(root, one)]
      .filter(([path]) => !isLikeTranscript(path) && !isOfSuite(path));
    for (const [path, bytes] of own) {
      if (isData && languageOf(path) && join(path) !== join(item)) {
        throw new UserError(
          `${
            join(root, path)
          } is source code among the data files, and may be a solution. Move it away, or name each file in "files" in place of its folder.`,
        );
      }
      provided.set(path, bytes);
    }
    return own.length > 0;
  };
  return [provided, {
    files: settings.files.filter((item) => take(item, true)),
    libraries: settings.libraries.filter((item) => take(item, false)),
  }];
}

/** A hidden transcript is given away by a copy under any other name. */
function refuseCopies(
  { root, texts }: Found,
  hidden: ReadonlySet<string>,
  files: Files,
): void {
  const gist = (text: string): string => text.replaceAll("\r", "").trim();
  const secrets = new Map([...hidden].map((path) => [gist(texts[path]), path]));
  for (const [path, bytes] of files) {
    const twin = secrets.get(gist(new TextDecoder().decode(bytes)));
    if (!twin) continue;
    throw new UserError(
      `${
        join(root, path)
      } is a copy of ${twin}, which is hidden. Remove it, or hide it too.`,
    );
  }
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
