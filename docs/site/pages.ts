/**
 * Turns a project file into the body of a page.
 *
 * @module
 */

import { dirname, extname, relative } from "node:path/posix";
import { html, type Markup } from "../../lib/html.ts";
import { API, apiMarkdown } from "./api.ts";
import { highlighted } from "./highlight.ts";
import { linksIn } from "./links.ts";
import { parse, render, type Token } from "./markdown.ts";
import { read } from "./project.ts";
import { widgetFor } from "./widgets.ts";

export interface Page {
  /** The file that it is made from. */
  readonly path: string;
  readonly title: string;
  readonly body: Markup;
  /** Its Markdown, if it is a document. */
  readonly tokens: readonly Token[];
  /** The files that it links to. */
  readonly targets: readonly string[];
}

export function isPicture(path: string): boolean {
  return /\.(png|svg)$/.test(path);
}

/** Says where a project file goes in the site. */
export function placeOf(path: string): string {
  if (isPicture(path)) return path;
  return `${path.replace(/README\.md$/, "index").replace(/\.md$/, "")}.html`;
}

/** Gives the address of a place in the site, from a file's page. */
export function urlFrom(path: string, place: string): string {
  return relative(`/${dirname(path)}`, `/${place}`);
}

export async function pageFor(path: string): Promise<Page> {
  if (!path.endsWith(".md")) return sourcePage(path);

  const tokens = parse(path === API ? apiMarkdown() : read(path));
  const links = linksIn(path, tokens);
  for (const { token, attribute, target, anchor } of links) {
    const url = urlFrom(path, placeOf(target));
    token.attrSet(attribute, anchor ? `${url}#${anchor}` : url);
  }
  for (const token of tokens.filter(({ type }) => type === "html_block")) {
    token.content = await widgetFor(token.content);
  }
  return {
    path,
    title: tokens.find(({ type }) => type === "inline")!.content,
    body: { markup: render(tokens) },
    tokens,
    targets: links.map(({ target }) => target),
  };
}

function sourcePage(path: string): Page {
  const code = {
    markup: highlighted(read(path), extname(path).slice(1), true),
  };
  const body = html`<h1 class="path">${path}</h1>${code}`;
  return { path, title: path, body, tokens: [], targets: [] };
}
