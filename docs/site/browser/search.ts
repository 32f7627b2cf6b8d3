/**
 * The search page's script. The words are kept in the address, so that Back
 * returns to the results.
 *
 * @module
 */

import MiniSearch, { type SearchResult } from "minisearch";
import { make } from "./elements.ts";

/** A heading of a document, and the text up to the next one. */
export interface Section {
  /** Its address. */
  readonly id: string;
  readonly page: string;
  readonly heading: string;
  readonly text: string;
}

const MOST_RESULTS = 20;
const WORD = /([\p{L}\p{N}]+)/gu;

const index = new MiniSearch<Section>({
  fields: ["heading", "page", "text"],
  storeFields: ["heading", "page", "text"],
  tokenize: (text) => text.match(WORD) ?? [],
  searchOptions: { combineWith: "AND", prefix: true, boost: { heading: 4 } },
});
index.addAll(JSON.parse(document.querySelector("#sections")!.textContent));

/** Allows for a slip in typing only if the words as typed find nothing. */
function find(query: string): SearchResult[] {
  const found = index.search(query);
  return found.length ? found : index.search(query, { fuzzy: 0.25 });
}

/** Gives some text from around the first match, with the matches marked. */
function excerpt(text: string, terms: readonly string[]): (Node | string)[] {
  const matches = (piece: string): boolean =>
    terms.includes(piece.toLowerCase());
  const pieces = text.split(WORD);
  const start = Math.max(0, pieces.findIndex(matches) - 16);
  const end = start + 56;
  return [
    start > 0 ? "…" : "",
    ...pieces.slice(start, end)
      .map((piece) => matches(piece) ? make("mark", {}, piece) : piece),
    end < pieces.length ? "…" : "",
  ];
}

function item({ id, page, heading, text, terms }: SearchResult): HTMLElement {
  const name = heading === page ? page : `${page} › ${heading}`;
  const link = make("a", { href: id }, name);
  return make("li", {}, link, make("p", {}, ...excerpt(text, terms)));
}

function summary(query: string, count: number): string {
  if (!query) return "Type some words to search the course, manual and API.";
  if (count === 0) return `Nothing matches “${query}”.`;
  const found = `${count} ${count === 1 ? "result" : "results"} for “${query}”`;
  return count > MOST_RESULTS
    ? `The best ${MOST_RESULTS} of ${found}.`
    : `${found}.`;
}

const input = document.querySelector<HTMLInputElement>("[name=q]")!;
const results = document.querySelector(".results")!;

function show(): void {
  const query = input.value.trim();
  const found = find(query);
  results.replaceChildren(...found.slice(0, MOST_RESULTS).map(item));
  document.querySelector("[role=status]")!.textContent = summary(
    query,
    found.length,
  );
}

input.oninput = () => {
  show();
  history.replaceState(null, "", `?${new URLSearchParams({ q: input.value })}`);
};
input.form!.onsubmit = (event) => {
  event.preventDefault();
  results.querySelector("a")?.focus();
};
input.value = new URLSearchParams(location.search).get("q") ?? "";
input.focus();
show();
