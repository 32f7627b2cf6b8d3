/**
 * The TypeScript starter: the reference modules with their bodies taken out, and
 * tests made of their documented examples and their transcripts.
 *
 * @module
 */

import { basename } from "node:path";
import { harnessSource } from "./bundle.ts";
import {
  edited,
  examplesIn,
  importOf,
  namesIn,
  relinked,
  withLf,
} from "./edit.ts";
import { LIBRARY } from "./library.ts";
import { type Files, hintsPage, type Starter } from "./starter.ts";
import { stubbed } from "./stub.ts";
import { parseModule } from "./syntax.ts";

const HARNESS = "./harness.ts";

/** What stubs import from the harness, and no finished module does. */
const TOOLS = ["helpers.ts", "blank.ts"];

/** Deno reports a syntax error well only in what is imported early, as through `play.ts`. */
const LATE_IMPORTS = `import type {} from "./play.ts";

// Your files are imported late, so that an endless loop in them can be stopped.
watchImports();
`;

/** Gives every file of a task's starter. */
export function typescriptStarter(task: string, starter: Starter): Files {
  const { modules, reused, placeholders, transcripts } = starter;
  const toWrite = { ...reused, ...modules };
  const files: Record<string, string> = {};
  const moved: Record<string, string> = {};
  const relink = (source: string): string =>
    relinked(source, (from) => {
      const name = basename(from);
      if (name in toWrite) return moved[from] = `./${name}`;
      const inHarness = name in LIBRARY || name === "mod.ts";
      return moved[from] = inHarness ? HARNESS : "./placeholders.ts";
    });

  for (const [file, source] of Object.entries(toWrite)) {
    files[file] = relink(stubbed(file, withLf(source)));
  }
  if (placeholders) files["placeholders.ts"] = relink(withLf(placeholders));
  for (const [name, text] of Object.entries(transcripts)) {
    files[`transcripts/${name}`] = text;
  }

  for (const name of TOOLS) delete moved[`./${name}`];
  const needed = Object.keys(moved).filter((from) => moved[from] === HARNESS)
    .map((from) => basename(from)).filter((name) => name !== "mod.ts");
  const config = {
    // These let a model answer be copied in as it is.
    imports: Object.fromEntries(
      Object.entries(moved).filter(([from, to]) => from !== to),
    ),
    lint: { rules: { exclude: ["no-unused-vars", "require-await"] } },
    fmt: { include: Object.keys(toWrite) },
  };
  return {
    "README.md": readme(task, starter),
    "HINTS.md": hintsPage(starter),
    ...files,
    [`${task}_test.ts`]: tests(starter),
    "play.ts": playScript(starter),
    "harness.ts": harnessSource([
      ...needed,
      "scripted_chance.ts",
      "replay.ts",
      ...TOOLS,
    ]),
    "deno.json": `${JSON.stringify(config, null, 2)}\n`,
  };
}

/** Imports whatever some code uses of the student's modules. */
function importsFor(code: string, { modules }: Starter): string {
  const { words } = parseModule(code);
  return Object.entries(modules).map(([file, source]) => {
    const names = parseModule(source).declarations
      .filter(({ isPublic }) => isPublic).map(({ name }) => name)
      .filter((name) => words.has(name));
    return names.length > 0 ? importOf(names, `./${file}`) : "";
  }).join("");
}

function playScript(starter: Starter): string {
  return `// Plays your game: deno run play.ts

${importOf(["playHere"], HARNESS)}${importsFor(starter.game, starter)}
await playHere(${starter.game});
`;
}

function tests(starter: Starter): string {
  const fromHarness = [
    "assertTranscript",
    "type Game",
    "inOrder",
    "watchImports",
  ];
  const steps: string[] = [];
  for (const [file, text] of Object.entries(starter.modules)) {
    const source = withLf(text);
    const module = parseModule(source);
    for (const { code, start } of examplesIn(source, module)) {
      const { words, links } = parseModule(code);
      // The sample run at the head of a module is among the transcripts.
      if (words.has("assertTranscript")) continue;
      fromHarness.push(
        ...links.filter(({ from }) => from.endsWith("mod.ts")).flatMap(namesIn),
      );
      const name = module.declarations.find(({ doc }) =>
        doc && doc.start < start && start < doc.end
      )?.name ?? file;
      const body = edited(code, links.map((link) => [link, ""])).trim()
        .replace(/^(?=.)/gm, "    ");
      steps.push(
        `  await t.step(inOrder("${name}", () => {\n${body}\n  }));`,
      );
    }
  }

  const paths = Object.keys(starter.transcripts).map((name) =>
    `transcripts/${name}`
  );
  const code = `const game: Game = ${starter.game};

const TRANSCRIPTS = {
${paths.map((path, n) => `  "${path}": run${n + 1},\n`).join("")}};

Deno.test("${starter.title}", async (t) => {
${steps.map((step) => `${step}\n\n`).join("")}\
  for (const [file, text] of Object.entries(TRANSCRIPTS)) {
    await t.step(inOrder(file, () => assertTranscript(game, text, { file })));
  }
});
`;
  return [
    "// From easiest to hardest. `deno test` stops at the first that fails.\n\n",
    steps.length > 0 ? 'import assert from "node:assert/strict";\n' : "",
    importOf(fromHarness, HARNESS),
    ...paths.map((path, n) =>
      `import run${n + 1} from "./${path}" with { type: "text" };\n`
    ),
    LATE_IMPORTS,
    importsFor(code, starter).replace(
      /import (\{[^}]*\}) from (.*);/g,
      "const $1 = await import($2);",
    ),
    `\n${code}`,
  ].join("");
}

function readme(task: string, starter: Starter): string {
  const { title, brief, modules, reused } = starter;
  const list = (files: Files): string =>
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

1. Run \`deno test\`. It stops at the first test that fails, and says what to
   write next.
2. Replace that \`throw todo(…)\` or \`blank(…)\` with code that does what its
   comment says.
3. Go round again until everything passes. \`deno run play.ts\` plays your game.

You write ${list(modules)}.
The imports at the top are the tools that you will need. Whatever asks the
player something must be called with \`await\`.
${earlier}
The tests are in \`${task}_test.ts\`. The exact words to print are in
\`transcripts/\`, where \`<<y>>\` is typed, \`{{4}}\` is a thrown die, \`...\` is any
lines and \`[..]\` is one line in your own words. What you import from
\`harness.ts\` is explained at the top of it.
If you are stuck, read \`HINTS.md\`.
`;
}
