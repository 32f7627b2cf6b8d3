/**
 * The TypeScript starter: the reference modules with their bodies taken out, and
 * tests made of their documented examples and their transcripts.
 *
 * @module
 */

import type { Game } from "../core/chance.ts";
import { gameProgram } from "../transcript/game_program.ts";
import { parseTranscript } from "../transcript/parse.ts";
import { queueScript } from "../transcript/queue.ts";
import { harnessSource } from "./bundle.ts";
import { fileIn, importOf, relinked, withLf } from "./edit.ts";
import { examplesOf } from "./examples.ts";
import { STEPS_FILE } from "./own_code.ts";
import { hintsPage, type Starter, type TextFiles } from "./starter.ts";
import { HARNESS, stubbed } from "./stub.ts";
import { parseModule } from "./syntax.ts";

/** What the files that we write may use of the harness. */
const OFFERED = [
  ...["example", "gives", "sampleRun", "playHere"],
  ...[
    "Refusal",
    "ScriptedChance",
    "SeededChance",
    "type Exercise",
    "type Game",
  ],
];

/** Gives every file of a task's starter. */
export async function typescriptStarter(
  task: string,
  starter: Starter,
  reference: Game,
): Promise<TextFiles> {
  const { modules, reused, placeholders, transcripts } = starter;
  const toWrite = { ...reused, ...modules };
  const files: Record<string, string> = {};
  // These let a model answer be copied in as it is.
  const imports: Record<string, string> = {};
  const relink = (source: string): string =>
    relinked(source, (from) => {
      const to = targetOf(from, toWrite);
      if (to !== from) imports[from] = to;
      return to;
    });

  for (const [file, source] of Object.entries(toWrite)) {
    files[file] = relink(stubbed(file, withLf(source)));
  }
  if (placeholders) files["placeholders.ts"] = relink(withLf(placeholders));
  for (const [name, text] of Object.entries(transcripts)) {
    files[`transcripts/${name}`] = await withAnyRefusals(text, reference);
  }

  const config = {
    imports,
    lint: { rules: { exclude: ["no-unused-vars", "require-await"] } },
    fmt: { include: Object.keys(toWrite) },
  };
  return {
    "README.md": readme(starter),
    "HINTS.md": hintsPage([starter]),
    ...files,
    [STEPS_FILE]: steps(starter),
    [`${task}_test.ts`]: tests(starter),
    "play.ts": script(
      "Plays your game: deno run play.ts",
      `\nawait playHere(${starter.game});\n`,
      starter,
    ),
    "harness.ts": harnessSource(),
    "deno.json": `${JSON.stringify(config, null, 2)}\n`,
  };
}

/** Says which of a starter's files holds what a reference module imports. */
function targetOf(from: string, toWrite: TextFiles): string {
  if (from === HARNESS || from.includes("/lib/")) return HARNESS;
  return fileIn(from) in toWrite ? `./${fileIn(from)}` : "./placeholders.ts";
}

/** No handout gives the words of a refusal, so each becomes `[..]`. */
async function withAnyRefusals(text: string, reference: Game): Promise<string> {
  const reasons = new Set<string>();
  await gameProgram((dialogue, chance) =>
    reference({
      read: (question) => dialogue.read(question),
      say(line, view): void {
        if (view?.kind === "refusal") reasons.add(line);
      },
    }, chance)
  )(queueScript(parseTranscript(text)));
  return text.replace(
    /.+/g,
    (line) =>
      reasons.has(line)
        ? `{{# Refuse it in any words, such as: ${line}}}\n[..]`
        : line,
  );
}

/** Heads some code with a comment, and imports what it uses of the harness and the student's modules. */
function script(comment: string, code: string, { modules }: Starter): string {
  const { words } = parseModule(code);
  const importFrom = (from: string, names: readonly string[]): string => {
    const used = names.filter((name) => words.has(name.replace("type ", "")));
    return used.length > 0 ? importOf(used, from) : "";
  };
  const own = Object.entries(modules).map(([file, source]) =>
    importFrom(
      `./${file}`,
      parseModule(source).declarations
        .filter(({ isPublic }) => isPublic).map(({ name }) => name),
    )
  );
  return `// ${comment}\n\n${importFrom(HARNESS, OFFERED)}${
    own.join("")
  }${code}`;
}

function tests({ title }: Starter): string {
  return `// \`deno test\` tries the steps in order, and stops at the first that fails.

${importOf(["inOrder", "reportIfAsked", "watchImports"], HARNESS)}
// Deno reports a syntax error well only in what is imported early.
import type {} from "./${STEPS_FILE}";

// Your files are run late, so that an endless loop in them can be stopped.
watchImports();
const { EXERCISES } = await import("./${STEPS_FILE}");
await reportIfAsked(EXERCISES);

Deno.test("${title}", async (t) => {
  for (const exercise of EXERCISES) await t.step(inOrder(exercise));
});
`;
}

/** Writes the steps: each documented example, and then each transcript. */
function steps(starter: Starter): string {
  const examples = examplesOf(starter).map(({ name, code }) =>
    `  example("${name}", () => {\n${code.replace(/^/gm, "    ")}\n  }),\n`
  );
  const names = Object.keys(starter.transcripts);
  const imports = names.map((name, n) =>
    `import run${n + 1} from "./transcripts/${name}" with { type: "text" };\n`
  );
  const runs = names.map((name, n) =>
    `  sampleRun(game, "transcripts/${name}", run${n + 1}),\n`
  );
  const code = `${imports.join("")}
export const game: Game = ${starter.game};

export const EXERCISES: Exercise[] = [
${[...examples, ...runs].join("")}];
`;
  return script("The steps, from easiest to hardest.", code, starter);
}

function readme(starter: Starter): string {
  const { title, brief, modules, reused } = starter;
  const list = (files: TextFiles): string =>
    Object.keys(files).map((file) => `\`${file}\``).join(", ");
  const earlier = reused
    ? `
This task reuses ${list(reused)} from earlier ones.
If you have done those, copy your files here. If not, write only the parts that
the tests ask for.
`
    : "";
  return `# ${title}

${brief}

## What to do

1. Run \`loaded-dice\` here, and leave it running. It says what to write next,
   and checks again whenever you save. Press H there for a hint.
2. Replace that \`throw todo(…)\` or \`blank(…)\` with code that does what its
   comment says.
3. Go round again until every step is done. \`deno run play.ts\` plays your game.

\`deno test\` checks the same steps, and needs nothing but Deno.

You write ${list(modules)}.
The imports at the top are the tools that you will need. Whatever asks the
player something must be called with \`await\`.
${earlier}
The steps are in \`${STEPS_FILE}\`. The exact words to print are in
\`transcripts/\`, where \`<<y>>\` is typed, \`{{4}}\` is a thrown die, \`...\` is any
lines and \`[..]\` is one line in your own words. What you import from
\`harness.ts\` is explained at the top of it.
If you are stuck, read \`HINTS.md\`.
`;
}
