/**
 * Writes the API reference, as Markdown, from what `mod.ts` exports. The pages of
 * `deno doc --html` do not fit a phone, and have no way back to the site.
 *
 * @module
 */

import { dirname, join } from "node:path/posix";
import { type Declaration, parseModule } from "../../lib/starter/syntax.ts";
import { withImports } from "./examples.ts";
import { read } from "./project.ts";

/** Where the page would be, if it were a file. */
export const API = "docs/api.md";

/** The section of the manual that this page repeats. */
const INSTALLING = /^## Installing the library\n[^]*?(?=^## )/m;
const LINK = /\{@linkcode (\w+)\}/g;

export function apiMarkdown(): string {
  const { comments: [opening, ...headings], links } = parseModule(
    read("mod.ts"),
  );
  const groups = headings.map(({ text, start }, index) => ({
    title: text.replace(/\.$/, ""),
    exports: links.filter((link) =>
      start < link.start &&
      link.start < (headings[index + 1]?.start ?? Infinity)
    ).flatMap(({ from, names }) =>
      names.map(({ name }) => ({ name, file: join(from) }))
    ),
  }));
  return [
    "# API reference",
    prose(opening.text),
    read("docs/transcripts.md").match(INSTALLING)![0],
    "## Index",
    ...groups.flatMap(({ title, exports }) => [
      `**${title}**`,
      exports.map(({ name }) => name).sort((a, b) => a.localeCompare(b, "en"))
        .map(linkTo).join(", "),
    ]),
    ...groups.flatMap(({ title, exports }) => [
      `## ${title}`,
      ...exports.map(({ file, name }) => entry(file, name)),
    ]),
  ].join("\n\n");
}

function linkTo(name: string): string {
  return `[\`${name}\`](#${name.toLowerCase()})`;
}

function entry(file: string, name: string): string {
  const source = read(file);
  const found = parseModule(source).declarations
    .find((each) => each.name === name)!;
  const outline =
    (found.members ? classOutline(file, found) : signature(source, found))
      .replace("export ", "").replace(LINK, "`$1`");
  return [
    `### [\`${name}\`](../${file})`,
    `\`\`\`ts\n${outline}\n\`\`\``,
    prose(found.doc?.text ?? ""),
  ].join("\n\n");
}

/** Gives a declaration without its body or its value. */
function signature(source: string, found: Declaration): string {
  const cut = found.body ?? found.value;
  const text = source.slice(found.start, cut?.start ?? found.end);
  return cut ? `${text.replace(/[\s=]+$/, "")};` : text;
}

/** A base class of our own is not exported, so its members are shown here. */
function classOutline(file: string, found: Declaration): string {
  let head = read(file).slice(found.start, found.value!.start);
  if (found.base && !(found.base in globalThis)) {
    head = head.replace(`extends ${found.base} `, "");
  }
  const members = [...membersOf(file, found.name).values()];
  return `${head}{${members.map((text) => `\n  ${text}\n`).join("")}}`;
}

/** Outlines a class's public members, by name, with those that it inherits. */
function membersOf(file: string, name: string): Map<string, string> {
  const source = read(file);
  const { declarations, links } = parseModule(source);
  const found = declarations.find((each) => each.name === name);
  if (!found) {
    const [imported] = links.flatMap(({ from, names }) =>
      names.filter(({ as }) => as === name)
        .map((each) => membersOf(join(dirname(file), from), each.name))
    );
    return imported ?? new Map();
  }
  const members = found.base ? membersOf(file, found.base) : new Map();
  for (const member of found.members!.filter(({ isPublic }) => isPublic)) {
    const key = member.name.slice(name.length);
    if (members.has(key) && !member.doc) continue;
    const doc = source.slice(member.doc?.start ?? member.start, member.start);
    members.set(key, doc + signature(source, member));
  }
  return members;
}

/** Gives the Markdown in a doc comment. */
function prose(text: string): string {
  return withImports(text).replace(LINK, "`$1`").replace(/@module$/, "");
}
