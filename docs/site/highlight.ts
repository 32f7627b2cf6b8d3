/**
 * Colours code, for a light page and a dark one.
 *
 * @module
 */

import { createHighlighter, type LanguageRegistration } from "shiki";

const THEMES = { light: "github-light-default", dark: "github-dark-default" };

const TRANSCRIPT: LanguageRegistration = {
  name: "transcript",
  scopeName: "text.transcript",
  repository: {},
  patterns: [
    { name: "comment", match: String.raw`^\{\{#.*|^\.\.\.$|\[\.\.\]` },
    { name: "markup.bold entity.name.tag", match: "<<.*>>$" },
    { name: "constant", match: String.raw`\{\{.*?\}\}` },
  ],
};

const highlighter = await createHighlighter({
  themes: Object.values(THEMES),
  langs: ["ts", "java", "json", "sh", "console", "diff", TRANSCRIPT],
});

/** Gives code as a `<pre>`. With `numbered`, line 7 has the id `L7`. */
export function highlighted(
  code: string,
  language: string,
  numbered: boolean = false,
): string {
  return highlighter.codeToHtml(code.trimEnd(), {
    lang: highlighter.getLoadedLanguages().includes(language)
      ? language
      : "text",
    themes: THEMES,
    defaultColor: "light-dark()",
    // The light theme's comments are too faint on our grey.
    colorReplacements: { [THEMES.light]: { "#6e7781": "#59636e" } },
    transformers: [{
      pre(node): void {
        node.properties["data-language"] = language;
      },
      line(node, line): void {
        if (numbered) node.properties.id = `L${line}`;
      },
    }],
  });
}
