/**
 * The small bugs that `strengthen` makes in a model, of the kinds that students write.
 *
 * @module
 */

import type { Source } from "../programs/files.ts";
import type { Language } from "../programs/language.ts";
import { type SourceEdit, Syntax } from "../programs/syntax.ts";
import { EXPRESSION_RULES } from "./bugs/expressions.ts";
import { FLOW_RULES } from "./bugs/flow.ts";
import { type Literals, literalsIn } from "./bugs/literals.ts";
import type { BugKind, Mutation } from "./bugs/rule.ts";
import { TALLY_RULES } from "./bugs/tallies.ts";
import { type Extent, type Phrase, treeOf } from "./bugs/tree.ts";
import { Variables } from "./bugs/variables.ts";

export interface Bug extends SourceEdit {
  readonly kind: BugKind;
  /** The least that makes sense alone, on one line: `total >= 50`. */
  readonly was: string;
  /** The same with the bug, or nothing for a dropped statement. */
  readonly now: string;
}

const RULES = [...EXPRESSION_RULES, ...FLOW_RULES, ...TALLY_RULES];

/** Gives a model's possible bugs, in source order, and its literals. */
export async function readModel(
  language: Language,
  sources: readonly Source[],
): Promise<{ bugs: Bug[]; literals: Literals }> {
  const { default: grammar } = await language.grammar();
  const syntaxes = sources.map((source) => new Syntax(grammar, source));
  const files = syntaxes.map((each) => new Variables(grammar, treeOf(each)));
  return {
    bugs: files.flatMap((file, n) => bugsIn(syntaxes[n], file)),
    literals: literalsIn(files),
  };
}

function bugsIn(syntax: Syntax, variables: Variables): Bug[] {
  const bugs = variables.root.walk()
    .filter(({ isBroken, parent }) => !isBroken && parent)
    .flatMap((node) =>
      RULES.flatMap((rule) => [...rule(node, variables)])
        .map((mutation) => bugOf(mutation, node, syntax))
    )
    .filter(({ was, now }) => was !== now)
    .sort((a, b) => a.start - b.start);
  const distinct = Map.groupBy(
    bugs,
    (bug) => `${bug.start} ${bug.end} ${bug.text}`,
  );
  return [...distinct.values()].map(([first]) => first);
}

function bugOf(mutation: Mutation, node: Phrase, syntax: Syntax): Bug {
  const { kind, at, text, drops, after, shown = quotable(node) } = mutation;
  const [{ code }, { from: start, to: end }] = [node, at];
  const lineEnds = (text: string): number => text.split("\n").length - 1;
  const lost = "\n".repeat(lineEnds(code.slice(start, end)) - lineEnds(text));
  // Python allows a line to end inside an expression only if it is in brackets.
  const isExpression = !drops && kind !== "operator" && text !== "if";
  // `if(a)or b` must not become `ifTrue`.
  const gap = /^\w\w/.test(code.charAt(start - 1) + text.charAt(0)) ? " " : "";
  const quote = (text: string): string =>
    text.replace(/\s*\\?\r?\n\s*/g, " ").replace(/;$/, "").trim();
  return {
    path: syntax.source.path,
    line: syntax.lineAt(drops ? shown.from : start),
    start,
    end,
    text: lost && isExpression ? `(${text}${lost})` : gap + text + lost,
    kind,
    was: quote(code.slice(shown.from, shown.to)) +
      (after ? ` after line ${syntax.lineAt(after.from)}` : ""),
    now: drops ? "" : quote(
      code.slice(shown.from, start) + gap + text + code.slice(end, shown.to),
    ),
  };
}

/** The roles of what makes sense when it is quoted alone. */
const WHOLE =
  /^(binary|unary|ternary|assignment|step|call|index|return|declarator|declaration|statement|string)$/;

/** Gives the least around a node that makes sense alone. */
function quotable(node: Phrase): Extent {
  const { parent, role = "" } = node;
  if (WHOLE.test(role) || !parent || parent.is("block", "function", "class")) {
    return node;
  }
  if (parent.is("each")) return parent.parts.at(-1)!;
  if (!parent.is("if", "loop", "switch")) return quotable(parent);
  const isLaterTest = parent.is("if") && node.sibling(-1);
  return isLaterTest ? node : { from: parent.from, to: node.to };
}
