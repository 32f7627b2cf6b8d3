/**
 * Takes a student's own main out of the way of a driver. In C it would clash. In
 * Python and JavaScript it is the loose statements that try the functions out, which
 * would run as the file is loaded. Those that the functions need must stay.
 *
 * @module
 */

import type { SyntaxNode } from "@lezer/common";
import type { Source } from "../files.ts";
import { mentions } from "../language.ts";
import { edited, type Submission } from "../submission.ts";
import { Syntax } from "../syntax.ts";
import { type LooseStatement, statementOf } from "./statement.ts";

const READS = "input stdin argv prompt question createInterface";
const PRINTS = "print console stdout stderr exit unittest doctest assert";

const IMPORTED = /.*\b(import|require)\b.*|\.\w+/g;
const MAIN_FUNCTION = /^[^({]*\bmain\s*\(/;

/** Every line keeps its number. */
export async function withoutOwnMain(
  submission: Submission,
): Promise<Submission> {
  const { language, sources, entry } = submission;
  const { ownMain } = language.driving;
  if (!ownMain) return submission;
  const { default: grammar } = await language.grammar();
  const edits = sources.filter((each) => each !== entry).flatMap((source) => {
    const { path, text } = source;
    const nodes: SyntaxNode[] = [];
    const { topNode } = new Syntax(grammar, source).tree;
    for (let node = topNode.firstChild; node; node = node.nextSibling) {
      nodes.push(node);
    }
    const others = sources.filter((other) => other !== source);
    const mains = ownMain === "function"
      ? nodes.filter(({ name, from, to }) =>
        name === "FunctionDefinition" &&
        MAIN_FUNCTION.test(text.slice(from, to))
      )
      : trials(nodes.map((node) => statementOf(node, text)), others);
    return mains.map(({ from: start, to: end }) => {
      const lineEnds = text.slice(start, end).replace(/[^\r\n]+/g, "");
      return { path, start, end, text: lineEnds };
    });
  });
  return edited(submission, edits);
}

/** Picks out the statements that only try the code. The `others` may import it. */
function trials(all: LooseStatement[], others: Source[]): SyntaxNode[] {
  // A function or a class that leads to one of these counts as one of them.
  const [reads, prints] = [READS, PRINTS].map((names) =>
    grown(
      names.split(" "),
      (known) =>
        all.flatMap(({ sets, later }) =>
          later.isDisjointFrom(known) ? [] : [...sets]
        ),
    )
  );

  // What comes of typing goes, and so does whatever is then made of that.
  const typed = new Set<string>();
  const kept = all.filter(({ isCode, runs, uses, sets }) => {
    if (isCode) return true;
    const isTyped = !runs.isDisjointFrom(reads) ||
      !sets.has("exports") && !uses.isDisjointFrom(typed);
    for (const name of sets) {
      if (isTyped) typed.add(name);
      else typed.delete(name);
    }
    return !isTyped;
  });

  const imports = others.flatMap(({ text }) => text.match(IMPORTED) ?? [])
    .join();
  const wantedBy = (needed: Set<string>): LooseStatement[] =>
    kept.filter(({ node, isCode, uses, runs, sets }) =>
      isCode || uses.size + runs.size === 0 ||
      [...sets].some((name) => needed.has(name) || mentions(imports, name)) ||
      // A call that says nothing may be filling a table.
      node.name === "ExpressionStatement" && sets.size === 0 &&
        runs.isDisjointFrom(prints)
    );
  const namesIn = (
    { isCode, sets, uses, later }: LooseStatement,
  ): string[] => [...isCode ? sets : [], ...uses, ...later];
  const needed = grown(
    ["exports"],
    (known) => wantedBy(known).flatMap(namesIn),
  );
  const wanted = wantedBy(needed);
  return all.filter((each) => !wanted.includes(each)).map(({ node }) => node);
}

/** Adds to some names all that they lead to, until there are no more. */
function grown(
  names: readonly string[],
  leadTo: (known: Set<string>) => string[],
): Set<string> {
  const known = new Set(names);
  const more = leadTo(known).filter((name) => !known.has(name));
  return more.length > 0 ? grown([...known, ...more], leadTo) : known;
}
