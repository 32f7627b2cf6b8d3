// deno-fmt-ignore-file -- the formatter would put spaces inside <pre>

/**
 * The marker's report: one page that needs no other file and runs no script.
 *
 * @module
 */

import { type Failure, failureLines } from "../../judge/compare/failure.ts";
import { FAULT_KINDS } from "../../judge/fault.ts";
import { html, type Markup } from "../../html.ts";
import { rounded, worthOf } from "../ledger.ts";
import { counted, outOf } from "../results.ts";
import type { RubricRow } from "../rubric.ts";
import type { Standing } from "../standing.ts";
import type { Scheme } from "../suite.ts";
import { priceText, sidesOf } from "./fault_text.ts";
import { nameOf } from "./feedback.ts";
import { briefRows } from "./rows.ts";
import style from "./class_page.css" with { type: "text" };

/** A class may make hundreds of mistakes, and the marks must stay near the top. */
const ROWS_IN_VIEW = 6;

type LinkTo = (name: string) => Markup;

/** `expected` is how many there are in the class: more, if it was interrupted. */
export function classPage(
  scheme: Scheme,
  everyone: readonly Standing[],
  expected: number,
  rubric: readonly RubricRow[],
  rosterNotes: readonly string[],
): string {
  const places = new Map(everyone.map(({ name }, index) => [name, index]));
  const link: LinkTo = (name) => html`<a href="#s${places.get(name)!}">${name}</a> `;
  const doubtful = everyone.filter(({ status }) => status !== "marked");
  const bonus = rounded(worthOf(scheme.tests) - outOf(scheme.tests));

  const questions = rubricTable(scheme, rubric.filter(({ isOpen }) => isOpen), link, "Decide these");
  const sections = Object.entries({
    "Needs a look": doubtful.length > 0
      ? doubtful.map(({ name, remark }) => html`<p>${link(name)}${remark}</p>`)
      : [html`<p>No mark is in doubt.</p>`],
    "Open questions": questions,
    "Rubric": rubricTable(scheme, rubric.filter(({ isOpen }) => !isOpen), link, "Each mistake is charged once, as a share of what worse ones have left of its task. Change a price"),
    "Marks": [marksTable(scheme, everyone)],
    "Roster": rosterNotes.map((note) => html`<p>${note}</p>`),
    "Spread of marks": spread(scheme, everyone),
    "Missing names": missingTable(scheme, everyone, link),
    "Transcripts": transcriptTable(scheme, everyone),
  }).filter(([, items]) => items.length > 0)
    .map(([title, items]) => ({ title, items, id: title.toLowerCase().replaceAll(" ", "-") }));

  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${scheme.title}</title>
<style>${{ markup: style }}</style>
<h1>${scheme.title}</h1>
<p>${everyone.length < expected ? html`<b>Marking is unfinished.</b> ` : ""}${everyone.length} of ${expected} submissions. Totals are out of ${outOf(scheme.tests)}${bonus ? `, with up to ${bonus} more as a bonus` : ""}. ${scheme.note ?? ""}</p>
<nav>${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a> `)}</nav>
${sections.map(({ id, title, items }) => html`<h2 id="${id}">${title}</h2>\n${items}\n`)}
</html>
`.markup;
}

function bar(count: number, most: number): Markup {
  return html`<td class="bar"><span style="width: ${Math.round(100 * count / most)}%"></span></td>`;
}

function spread({ tests }: Scheme, everyone: readonly Standing[]): Markup[] {
  const totals = everyone.flatMap(({ total }) => total ?? []).sort((a, b) => a - b);
  if (totals.length === 0) return [];
  const top = Math.max(worthOf(tests), totals.at(-1)!, 1);
  const unit = 10 ** Math.floor(Math.log10(top / 10));
  const step = Math.max(1, [1, 2, 5, 10].find((n) => n * unit * 10 >= top)! * unit);
  const counts = Array.from({ length: Math.floor(top / step) + 1 }, (_, n) =>
    totals.filter((total) => Math.floor(total / step) === n).length
  );
  const median = rounded((totals[totals.length - 1 >> 1] + totals[totals.length >> 1]) / 2);
  const mean = rounded(totals.reduce((a, b) => a + b) / totals.length);
  const rows = counts.map((count, n) =>
    html`<tr><th>${n * step}${n * step < top ? ` to under ${(n + 1) * step}` : ""}</th><td>${count}</td>${bar(count, Math.max(...counts))}</tr>`
  );
  return [html`<p>Lowest ${totals[0]}, median ${median}, mean ${mean}, highest ${totals.at(-1)!}.</p>
<table class="chart">${rows.toReversed()}</table>`];
}

function rubricTable(scheme: Scheme, rubric: readonly RubricRow[], link: LinkTo, advice: string): Markup[] {
  const rows = rubric.map((row) => {
    const { fault, fault: { kind, failure }, names } = row;
    const [expected, printed] = sidesOf(fault);
    const sides = failure.versus ? html`<p><code><del>${expected}</del></code><br><code><ins>${printed}</ins></code></p>` : "";
    const run = folded(`From the run of ${names[0]}`, diff(failure));
    return html`<tr><td><b>${FAULT_KINDS[kind].words.replace(/^./, (first) => first.toUpperCase())}.</b> ${failure.cause}${sides}${run}</td><td data-label="Students">${names.length}: ${names.map(link)}</td><td data-label="Price">${priceText(row, scheme)}</td></tr>`;
  });
  const table = (some: Markup[]): Markup =>
    html`<table class="rubric"><thead><tr><th>Mistake</th><th>Students</th><th>Price</th></tr></thead>${some}</table>`;
  const rest = rows.slice(ROWS_IN_VIEW);
  return rows.length === 0 ? [] : [
    html`<p>${advice} with <code>loaded-dice review</code>.</p>`,
    table(rows.slice(0, ROWS_IN_VIEW)),
    ...rest.length > 0 ? [folded(`${rest.length} more`, table(rest))] : [],
  ];
}

function missingTable({ hasRequirements }: Scheme, everyone: readonly Standing[], link: LinkTo): Markup[] {
  const unchecked = "Not checked: not Java, or does not compile";
  const all = everyone.flatMap(({ name, marks }) => (marks ? marks.missing ?? [unchecked] : []).map((what) => ({ name, what })));
  const rows = [...Map.groupBy(all, ({ what }) => what)].sort(([, a], [, b]) => b.length - a.length).map(([what, students]) =>
    html`<tr><td>${what}</td><td>${students.length}: ${students.map(({ name }) => link(name))}</td></tr>`
  );
  return !hasRequirements || rows.length === 0 ? [] : [html`<p>The assignment names these. No mark here depends on them.</p>
<table class="even"><thead><tr><th>Missing</th><th>Students</th></tr></thead>${rows}</table>`];
}

function transcriptTable({ tests }: Scheme, everyone: readonly Standing[]): Markup[] {
  const all = everyone.flatMap(({ marks }) => marks ? [marks.passed] : []);
  const rows = tests.map((test, n) => {
    const passed = all.filter((passes) => passes[n]).length;
    return html`<tr><td>${nameOf(test)}${test.hidden ? " (hidden)" : ""}</td><td>${passed} of ${all.length}</td>${bar(passed, all.length)}</tr>`;
  });
  return all.length === 0 ? [] : [html`<table class="transcripts"><thead><tr><th>Transcript</th><th colspan="2">Passed</th></tr></thead>${rows}</table>`];
}

function marksTable(scheme: Scheme, everyone: readonly Standing[]): Markup {
  const [headings, ...rows] = briefRows(scheme, everyone);
  const bodies = everyone.map(({ marks, remark, late, reason }, index) => {
    const cells = rows[index].map((cell, n) => html`<td data-label="${headings[n]}">${cell}${n === 0 && late ? " (late)" : ""}</td>`);
    const items = marks?.faults.map((line) => html`<li>${line}</li>`) ?? [];
    const details = marks?.worst
      ? folded(`${reason ? `${remark} ` : ""}${counted(items.length, "fault")}`, html`<ul>${items}</ul>${diff(marks.worst)}`)
      : remark;
    const below = details ? html`<tr><td class="aside" colspan="${headings.length}">${details}</td></tr>` : "";
    return html`<tbody id="s${index}"><tr>${cells}</tr>${below}</tbody>\n`;
  });
  return html`<table class="marks">
<thead><tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr></thead>
${bodies}
</table>`;
}

/** What is inside a closed `details` is not printed, so this puts it just after. */
function folded(summary: string, more: Markup): Markup {
  return html`<details><summary>${summary}</summary></details><div>${more}</div>`;
}

function diff(failure: Failure): Markup {
  return html`<pre>${failureLines(failure).map(({ text, side }) => {
    if (side === "expected") return html`<del>${text}</del>\n`;
    return side ? html`<ins>${text}</ins>\n` : `${text}\n`;
  })}</pre>`;
}
