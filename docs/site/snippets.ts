/**
 * Fills each snippet of a document from the tested source. A snippet is a fenced
 * block under a comment that says where it comes from; `writing.md` lists them.
 *
 * @module
 */

import { declarations } from "../../lib/starter/source.ts";
import { UserError } from "../../lib/user_error.ts";
import { messageFor } from "./mistakes.ts";
import { deno, read } from "./project.ts";

/** A comment, the diff that a mistake has, and then the block to fill. */
const SNIPPET =
  /^<!-- (?<kind>[\w-]+):(?<words>.*)-->\n(?<diff>\n```diff\n[^]*?^```\n)?(?<block>\n```.*\n[^]*?^```\n)?/gm;

/** The comments that only the site acts on. */
const WIDGETS = ["play", "step"];

interface Snippet {
  readonly words: readonly string[];
  readonly diff: string;
}

type Maker = (snippet: Snippet) => string | Promise<string>;

const MAKERS: Record<string, [language: string, Maker]> = {
  code: [
    "ts",
    ({ words: [file, ...names] }) =>
      names.map((name) => codeOf(file, name)).join("\n\n"),
  ],
  run: [
    "transcript",
    ({ words: [name, ...ranges] }) =>
      ranges.map((range) => linesOf(name, range)).join("\n...\n"),
  ],
  mistake: [
    "text",
    ({ words: [file, name], diff }) => messageFor(file, diff, name),
  ],
  task: ["console", async ({ words }) => {
    const command = `deno task ${words.join(" ")}`;
    return `$ ${command}\n${await deno("task", "-q", "--eval", command)}`;
  }],
};

/** Gives a document with every snippet as it should now be. */
export async function withFreshSnippets(
  path: string,
  text: string,
): Promise<string> {
  for (const match of [...text.matchAll(SNIPPET)].toReversed()) {
    const { kind, words, diff = "", block = "" } = match.groups!;
    if (WIDGETS.includes(kind)) continue;
    try {
      if (!Object.hasOwn(MAKERS, kind)) {
        throw new UserError(`There is no snippet called ${kind}.`);
      }
      const [language, make] = MAKERS[kind];
      const fresh = await make({ words: words.trim().split(" "), diff });
      const end = match.index + match[0].length;
      text = `${text.slice(0, end - block.length)}
\`\`\`${language}
${fresh.trimEnd()}
\`\`\`
${text.slice(end)}`;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const line = text.slice(0, match.index).split("\n").length;
      throw new UserError(`${path}:${line}: ${error.message}`);
    }
  }
  return text;
}

/** Gives a declaration without its doc comment, which a chapter does not repeat. */
function codeOf(file: string, name: string): string {
  const source = read(file);
  const found = declarations(source).find((each) => each.name === name);
  if (!found) throw new UserError(`${file} does not declare ${name}.`);
  const lines = source.split("\n").slice(found.start, found.end + 1);
  const indent = lines[0].search(/\S/);
  return lines.map((line) => line.slice(indent)).join("\n");
}

function linesOf(name: string, range: string): string {
  const lines = read(`transcripts/${name}.transcript`).trimEnd().split("\n");
  const [from, to = from] = range.split("-").map(Number);
  if (!(1 <= from && from <= to && to <= lines.length)) {
    throw new UserError(`${name} has no lines ${range}.`);
  }
  return lines.slice(from - 1, to).join("\n");
}
