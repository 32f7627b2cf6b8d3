/**
 * The parts of a file that the reader writes one at a time: its functions, and
 * its tables of functions.
 *
 * @module
 */

import { typescriptLanguage } from "@codemirror/lang-javascript";
import { edited, linesOf } from "../../../../lib/starter/edit.ts";
import {
  parseModule,
  type SourceSpan,
} from "../../../../lib/starter/syntax.ts";

type Node = ReturnType<typeof typescriptLanguage.parser.parse>["topNode"];

/** Whole lines, less the last one's end. */
export interface Part extends SourceSpan {
  readonly name: string;
}

/** Names the parts that a starter's file leaves to be written. */
export function partNames(starter: string): string[] {
  return parseModule(starter).declarations.filter((
    { body, members, start, end },
  ) => body || !members && starter.slice(start, end).includes("blank(")).map((
    { name },
  ) => name);
}

/**
 * Finds them in the reader's own text, with the editor's parser, which reads on
 * past a mistake. Each has its comment, and whatever the reader has added after
 * it. A constructor has the fields above it too.
 */
export function partsOf(text: string, starter: string): Part[] {
  const { declarations } = parseModule(starter);
  const given = declarations.map(({ name }) => name);
  const wanted = partNames(starter);
  const found = declaredIn(text, typescriptLanguage.parser.parse(text).topNode);
  return found.flatMap(({ name, owner, start, end }, index) => {
    if (!wanted.includes(name)) return [];
    for (const next of found.slice(index + 1)) {
      if (given.includes(next.name) || next.owner !== owner) break;
      end = next.end;
    }
    // A missing brace makes a function swallow those after it.
    for (const later of declarations.slice(given.indexOf(name) + 1)) {
      const opening =
        starter.slice(linesOf(starter, later.doc ?? later).start, later.start) +
        starter.slice(later.start).split(/[({=\n]/, 1)[0];
      const at = text.indexOf(`\n${opening}`, start);
      if (at !== -1 && at < end) end = text.slice(0, at).trimEnd().length;
    }
    const whole = found.find((each) => `${each.name}.constructor` === name);
    const lines = linesOf(text, { start: whole?.start ?? start, end });
    return {
      name,
      start: lines.start,
      end: lines.end - Number(text[lines.end - 1] === "\n"),
    };
  });
}

function declaredIn(
  text: string,
  parent: Node,
  owner: string = "",
): (Part & { owner: string })[] {
  const found = [];
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    const inner = node.name === "ExportDeclaration" ? node.lastChild! : node;
    const word = ["Variable", "Property", "PrivateProperty", "Type"]
      .map((kind) => inner.getChild(`${kind}Definition`)).find(Boolean);
    if (!word) continue;
    const name = owner + text.slice(word.from, word.to);
    const first = node.prevSibling?.name === "BlockComment"
      ? node.prevSibling
      : node;
    const body = inner.getChild("ClassBody");
    found.push(
      { name, owner, start: first.from, end: node.to },
      ...body ? declaredIn(text, body, `${name}.`) : [],
    );
  }
  return found;
}

/** Gives what a starter's file declares, without its comments, imports and bodies. */
export function outlineOf(text: string): string {
  const { declarations, comments, links } = parseModule(text);
  const bodies = declarations.flatMap(({ body, value, members }) =>
    body ?? (value && !members && value.end - value.start > 40 ? value : [])
  );
  const others = [...comments, ...links].filter(({ start }) =>
    !bodies.some((body) => body.start < start && start < body.end)
  );
  return edited(text, [
    ...bodies.map((body) => [body, "…"] as const),
    ...others.map((span) => [span, ""] as const),
  ]).replace(/^\s*\n|^export /gm, "").trim();
}
