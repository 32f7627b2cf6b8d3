/**
 * Writes the API reference, as Markdown, from what `mod.ts` exports. The pages of
 * `deno doc --html` do not fit a phone, and have no way back to the site.
 *
 * @module
 */

import { declarations, namesIn } from "../../lib/starter/source.ts";
import { read } from "./project.ts";

/** Where the page would be, if it were a file. */
export const API = "docs/api.md";

/** A comment that heads a group of exports, or an export. */
const PART =
  /^\/\/ (?<group>.*)\.$|^export (?:type )?\{(?<names>[^}]*)\} from "\.\/(?<from>.*)";$/gm;

const PRIVATE_MEMBER =
  /^( {2}\/\*\*((?!\*\/)[^])*\*\/\n)? {2}(readonly |async )?#[^;]*;\n/gm;

export function apiMarkdown(): string {
  const mod = read("mod.ts");
  const parts = [...mod.matchAll(PART)].flatMap(({ groups }) =>
    groups!.group
      ? `## ${groups!.group}`
      : namesIn(groups!).map((name) =>
        entry(groups!.from, name.replace("type ", ""))
      )
  );
  const opening = prose(mod.slice(0, mod.indexOf("@module")));
  return ["# API reference", opening, ...parts].join("\n\n");
}

function entry(file: string, name: string): string {
  const source = read(file);
  const all = declarations(source);
  const { start, end } = all.find((each) => each.name === name)!;
  const lines = source.split("\n").slice(0, end + 1);
  const before = lines.slice(0, start).join("\n");

  for (const { opens, end } of all.toReversed()) {
    if (opens === undefined || opens < start || opens >= lines.length) continue;
    lines.splice(opens, end - opens + 1, lines[opens].replace(/ \{$/, ";"));
  }
  const outline = lines.slice(start).join("\n").replace("export ", "")
    .replace(/^(const .*?) =[^]*/, "$1;").replace(PRIVATE_MEMBER, "")
    .replace(/\n{3,}/g, "\n\n").replace("{\n\n", "{\n").replace("\n\n}", "\n}");
  return [
    `### [\`${name}\`](../${file})`,
    `\`\`\`ts\n${outline}\n\`\`\``,
    prose(before.slice(before.lastIndexOf("/**"))),
  ].join("\n\n");
}

/** Gives the Markdown in a doc comment. */
function prose(comment: string): string {
  return comment.replace(/\/\*\*|\*\/|^ \* ?(?!\/)/gm, "")
    .replace(/\{@linkcode (\w+)\}/g, "`$1`").trim();
}
