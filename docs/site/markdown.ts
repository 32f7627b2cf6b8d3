/**
 * Our Markdown, as tokens and as HTML.
 *
 * @module
 */

import MarkdownIt, { type Token } from "markdown-it";
import anchor from "markdown-it-anchor";
import { highlighted } from "./highlight.ts";

export type { Token };

const markdown = new MarkdownIt({
  html: true,
  highlight: (code, language) => highlighted(code, language),
})
  .disable("html_inline")
  .use(anchor, {
    // As GitHub does, so that one link serves the repository and the site.
    slugify: (title: string) =>
      title.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"),
  });

/** A row with more characters than this is cramped in three columns on a phone. */
const ROOMY_ROW = 60;

markdown.renderer.rules.table_open = (tokens, start) => {
  const rows = rowsOf(tokens.slice(start));
  const cramped = rows[0].length > 2 &&
    rows.some((row) => row.map(({ text }) => text).join("").length > ROOMY_ROW);
  // A phone shows such a table as a list, with each cell after its heading.
  for (const row of cramped ? rows.slice(1) : []) {
    row.forEach(({ cell }, column) =>
      cell.attrSet("data-heading", rows[0][column].text)
    );
  }
  return '<div class="table" tabindex="0"><table>';
};
markdown.renderer.rules.table_close = () => "</table></div>";

/** Lists the cells of the table that these tokens begin with. */
function rowsOf(tokens: readonly Token[]): { cell: Token; text: string }[][] {
  const rows: ReturnType<typeof rowsOf> = [];
  for (const [index, token] of tokens.entries()) {
    if (token.type === "table_close") break;
    if (token.type === "tr_open") rows.push([]);
    if (token.type !== "inline") continue;
    rows.at(-1)!.push({ cell: tokens[index - 1], text: textOf(token) });
  }
  return rows;
}

/** Gives what a token says, without its marks and its links' addresses. */
export function textOf({ type, children, content }: Token): string {
  if (type === "softbreak") return " ";
  return children?.map(textOf).join("") ?? content;
}

export function parse(text: string): Token[] {
  return markdown.parse(text, {});
}

export function render(tokens: Token[]): string {
  return markdown.renderer.render(tokens, markdown.options, {});
}
