// deno-fmt-ignore-file -- the formatter would put spaces inside <pre>

/**
 * The marker's report: one page that needs no other file and runs no script.
 *
 * @module
 */

import { formatFailure } from "../../harness/failure.ts";
import { html, type Markup } from "../../html.ts";
import type { Marked } from "../marking.ts";
import { nameOf, type Result } from "../results.ts";
import type { Suite } from "../suite.ts";
import { heading, row } from "./gradebook.ts";
import style from "./class_page.css" with { type: "text" };

/** `expected` is how many there are in the class: more, if it was interrupted. */
export function classPage(
  suite: Suite,
  everyone: readonly Marked[],
  expected: number,
): string {
  const link = (marked: Marked): Markup =>
    html`<a href="#s${everyone.indexOf(marked)}">${marked.name}</a> `;
  const doubtful = everyone.filter(({ status }) => status !== "marked");
  const groups = [...Map.groupBy(everyone.filter(firstFailed), groupKey).values()]
    .sort((a, b) => b.length - a.length);
  const section = (title: string, items: Markup[]): Markup[] =>
    items.length > 0 ? [html`<h2>${title}</h2>`, ...items] : [];

  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${suite.title}</title>
<style>${{ markup: style }}</style>
<h1>${suite.title}</h1>
<p>${everyone.length} of ${expected} submissions. ${suite.note ?? ""}</p>
${section("To check by hand", doubtful.map((each) => html`<p>${link(each)}${each.remark}</p>`))}
${section("Grouped by first failure", groups.map((members) => group(members, members.map(link))))}
<h2>Marks</h2>
<div class="wide"><table>
<tr>${heading(suite).slice(0, -1).map((cell) => html`<th>${cell}</th>`)}<th>Failures</th></tr>
${everyone.map((each, index) => studentRow(suite, each, index))}
</table></div>
</html>
`.markup;
}

function firstFailed({ results }: Marked): Result | undefined {
  return results?.find(({ failure }) => failure);
}

/** Students share a failure if it is of one kind, on one line of one transcript. */
function groupKey(marked: Marked): string {
  const { kind, file, line } = firstFailed(marked)!.failure!;
  return kind === "compile-error" ? kind : [kind, file, line].join();
}

function group(members: Marked[], links: Markup[]): Markup {
  const { test, failure } = firstFailed(members[0])!;
  const title = failure!.kind === "compile-error"
    ? "Does not compile"
    : nameOf(test);
  const count = members.length === 1 ? "1 student" : `${members.length} students`;
  return html`<section><h3>${count}: ${title}</h3><p>${links}</p>${diff(members[0])}</section>`;
}

function studentRow(suite: Suite, marked: Marked, index: number): Markup {
  const cells = row(suite, marked).slice(0, -1).map((cell) => html`<td>${cell}</td>`);
  const failed = marked.results?.filter(({ failure }) => failure) ?? [];
  const items = failed.slice(1)
    .filter(({ failure }) => failure!.kind !== "compile-error")
    .map(({ failure }) => html`<li>${failure!.file}:${failure!.line} ${failure!.cause}</li>`);
  const details = failed.length === 0
    ? marked.remark
    : html`<details><summary>${failed.length} failed</summary>${diff(marked)}<ul>${items}</ul></details>`;
  return html`<tr id="s${index}">${cells}<td>${details}</td></tr>\n`;
}

function diff(marked: Marked): Markup {
  const lines = formatFailure(firstFailed(marked)!.failure!).split("\n");
  return html`<pre>${lines.map((line) => {
    if (/^(expected|- +\d+) \|/.test(line)) return html`<del>${line}</del>\n`;
    if (/^( {2}actual|\+ +) \|/.test(line)) return html`<ins>${line}</ins>\n`;
    return `${line}\n`;
  })}</pre>`;
}
