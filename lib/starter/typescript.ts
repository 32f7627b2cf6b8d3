/**
 * The TypeScript starter: the reference modules with their bodies taken out, and
 * tests made of their documented examples and their transcripts.
 *
 * @module
 */

import { basename } from "node:path";
import { harnessSource } from "./bundle.ts";
import { LIBRARY } from "./library.ts";
import {
  declarations,
  EXAMPLE,
  IMPORT,
  importOf,
  namesIn,
  relinked,
  stubbed,
} from "./source.ts";
import { type Files, hintsPage, type Starter } from "./starter.ts";

const HARNESS = "./harness.ts";

/** Gives every file of a task's starter. */
export function typescriptStarter(task: string, starter: Starter): Files {
  const { modules, given = {}, placeholders, transcripts } = starter;
  const files: Record<string, string> = {};
  const moved: Record<string, string> = {};
  const relink = (source: string): string =>
    relinked(source, (from) => {
      const name = basename(from);
      if (name in modules || name in given) return moved[from] = `./${name}`;
      const inHarness = name in LIBRARY || name === "mod.ts";
      return moved[from] = inHarness ? HARNESS : "./placeholders.ts";
    });

  for (const [file, source] of Object.entries(modules)) {
    const stubs = stubbed(
      source,
      (name) => `throw todo("${name} in ${file}");`,
    );
    const withTodo = stubs.replace(
      /^(?=import |\/\*\* )/m,
      `import { todo } from "./helpers.ts";\n${
        /^import /m.test(stubs) ? "" : "\n"
      }`,
    );
    files[file] = relink(withTodo);
  }
  for (const [file, source] of Object.entries(given)) {
    files[file] = relink(source);
  }
  if (placeholders) files["placeholders.ts"] = relink(placeholders);
  for (const [name, text] of Object.entries(transcripts)) {
    files[`transcripts/${name}`] = text;
  }

  const needed = Object.keys(moved).filter((from) => moved[from] === HARNESS)
    .map((from) => basename(from))
    .filter((name) => name !== "mod.ts" && name !== "helpers.ts");
  delete moved["./helpers.ts"];
  const config = {
    // These let a model answer be copied in as it is.
    imports: Object.fromEntries(
      Object.entries(moved).filter(([from, to]) => from !== to),
    ),
    lint: { rules: { exclude: ["no-unused-vars", "require-await"] } },
    fmt: { include: Object.keys(modules) },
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
      "helpers.ts",
    ]),
    "deno.json": `${JSON.stringify(config, null, 2)}\n`,
  };
}

/** Imports whatever some code uses of the student's modules. */
function importsFor(code: string, { modules }: Starter): string {
  const words = new Set(code.match(/\w+(?=[(.,)]| })/g));
  return Object.entries(modules).map(([file, source]) => {
    const names = declarations(source).map(({ name }) => name)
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
  const fromHarness = ["assertTranscript", "type Game", "inOrder"];
  const steps: string[] = [];
  for (const [file, source] of Object.entries(starter.modules)) {
    for (const example of source.matchAll(EXAMPLE)) {
      const code = example.groups!.code.replace(/^ +\* ?/gm, "");
      // The sample run at the head of a module is among the transcripts.
      if (code.includes("assertTranscript")) continue;
      for (const { groups } of code.matchAll(IMPORT)) {
        if (groups!.from.endsWith("mod.ts")) {
          fromHarness.push(...namesIn(groups!));
        }
      }
      const line = source.slice(0, example.index).split("\n").length;

      const name = example.index < source.indexOf("@module")
        ? file
        : declarations(source).find(({ start }) => start > line)!.name;
      const body = code.replace(/^import .*\n/gm, "").trim().replace(
        /^(?=.)/gm,
        "    ",
      );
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
    importsFor(code, starter),
    ...paths.map((path, n) =>
      `import run${n + 1} from "./${path}" with { type: "text" };\n`
    ),
    `\n${code}`,
  ].join("");
}

function readme(task: string, { title, brief, modules }: Starter): string {
  const files = Object.keys(modules).map((file) => `\`${file}\``).join(", ");
  return `# ${title}

${brief}

## What to do

1. Run \`deno test\`. It stops at the first test that fails, and says what to
   write next.
2. Replace that \`throw todo(…)\` with code that does what its comment says.
3. Go round again until everything passes. \`deno run play.ts\` plays your game.

You write ${files}.
The imports at the top are the tools that you will need. Whatever asks the
player something must be called with \`await\`.

The tests are in \`${task}_test.ts\`. The exact words to print, refusals included,
are in \`transcripts/\`, where \`<<y>>\` is typed, \`{{4}}\` is a thrown die and
\`...\` is any lines. What you import from \`harness.ts\` is explained at the top of
it. If you are stuck, read \`HINTS.md\`.
`;
}
