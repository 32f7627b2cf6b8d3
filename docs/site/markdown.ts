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

Object.assign(markdown.renderer.rules, {
  table_open: () => '<div class="table" tabindex="0"><table>',
  table_close: () => "</table></div>",
});

export function parse(text: string): Token[] {
  return markdown.parse(text, {});
}

export function render(tokens: Token[]): string {
  return markdown.renderer.render(tokens, markdown.options, {});
}
