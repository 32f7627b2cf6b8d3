/**
 * Finds what a driver calls and a program lacks, or declares in another way. A
 * compiler would refuse the whole driver for that. So each such statement is changed
 * to one that stops the run, and only the runs that come to it are lost.
 *
 * @module
 */

import { basename } from "node:path";
import type { SyntaxNode } from "@lezer/common";
import type { Unmet } from "../../transcript/run.ts";
import { nearest } from "../../transcript/spelling.ts";
import { CompileError, mentions } from "../language.ts";
import { edited, type Submission } from "../submission.ts";
import { Syntax } from "../syntax.ts";

/** No statement of a driver can be left out to get past this. */
export class UnmetError extends CompileError {
  constructor(readonly unmet: Unmet) {
    super(unmet.cause);
  }
}

const DECLARED =
  /(?:\b(?:def|function|class|const(?= +\w+ *=)) +(\w+)|(\w+)\s*\([^()]*\)[\w\s,.]*\{)/g;
const KEYWORD = /^(if|for|while|switch|catch|main)$/;

/** The start of one of a compiler's or a linker's errors. */
const ERROR =
  /^(?=.*(?:: (?:fatal )?error|undefined reference|", referenced))/m;
const OF_LINKER =
  /^(?!.*: (fatal )?error).*(undefined reference|", referenced)/;

/** The file's name and the line of a compiler's error. */
const PLACE = /^(?:.*?[/\\])??([^/\\\n]*?):(\d+):(?:\d+:)? (?:fatal )?error/;

/** Explains a crash in the driver's own lines, if it comes of a call that cannot be made. */
export function unmetAt(
  site: string | undefined,
  error: string,
  submission: Submission,
): Unmet | undefined {
  const { driven, entry, language: { driving } } = submission;
  const [file, line] = site?.split(":") ?? [basename(entry.path), 0];
  if (!driven || file !== basename(entry.path)) return undefined;
  const isOfCall = driving.missing.test(error) ||
    driving.misdeclared?.test(error);
  return driven.stops.get(+line) ??
    (isOfCall ? unmetBy(error, +line, submission) : undefined);
}

/**
 * Gives a copy whose driver stops where these messages of the compiler's are, or
 * nothing if the program has errors of its own.
 */
export async function withStops(
  messages: string,
  submission: Submission,
): Promise<Submission | undefined> {
  const { driven, entry, language } = submission;
  const { stop } = language.driving;
  const errors = messages.split(ERROR)
    .filter((error) => PLACE.test(error) || OF_LINKER.test(error));
  const isOwn = (error: string): boolean =>
    !OF_LINKER.test(error) && error.match(PLACE)![1] !== basename(entry.path);
  if (!driven || !stop || !errors.length || errors.some(isOwn)) {
    return undefined;
  }

  const syntax = new Syntax((await language.grammar()).default, entry);
  const stops = new Map(driven.stops);
  const statements: SyntaxNode[] = [];
  for (const error of errors) {
    const line = Number(error.match(PLACE)?.[2] ?? 0);
    const unmet = unmetBy(error, line, submission);
    const found = statementsWith(unmet.name, line, syntax);
    if (found.length === 0) {
      if (!line) return undefined; // It is the program that calls it.
      throw new UnmetError(stops.values().next().value ?? unmet);
    }
    statements.push(...found);
    for (const at of found.map(({ from }) => syntax.lineAt(from))) {
      if (!stops.has(at)) stops.set(at, unmet);
    }
  }

  statements.sort((a, b) => a.from - b.from || b.to - a.to);
  const outermost = statements.filter((node, n) =>
    statements.slice(0, n).every(({ to }) => to < node.to)
  );
  const edits = outermost.map(({ from: start, to: end, name }) => {
    // What follows must still seem to be reachable, and what returns must not seem to go on.
    const code = name === "ReturnStatement" ? stop : `if (0 == 0) ${stop}`;
    const lineEnds = entry.text.slice(start, end).replace(/[^\n]/g, "");
    return { path: entry.path, start, end, text: `{ ${code} }${lineEnds}` };
  });
  const next = edited(submission, edits);
  if (next.entry.text !== entry.text) return { ...next, driven: { stops } };
  throw new UnmetError(stops.values().next().value!);
}

/** Finds the statements on a line that use a name, or else all on that line. */
function statementsWith(
  name: string,
  line: number,
  syntax: Syntax,
): SyntaxNode[] {
  const { text } = syntax.source;
  const isUsed = name && mentions(lineOf(text, line), name);
  if (!isUsed && !line) return [];
  const word = new RegExp(
    isUsed ? `\\b${RegExp.escape(name)}\\b` : "\\w+",
    "g",
  );
  return [...text.matchAll(word)]
    .filter(({ index }) => !line || syntax.lineAt(index) === line)
    .flatMap(({ index }) =>
      statementAround(syntax.tree.resolveInner(index, 1)) ?? []
    );
}

function statementAround(node: SyntaxNode | null): SyntaxNode | undefined {
  for (; node?.parent; node = node.parent) {
    const isWhole =
      /Statement$|^(LocalVariable)?Declaration$/.test(node.name) &&
      node.name !== "CompoundStatement" &&
      !/^(Program|ForSpec)$/.test(node.parent.name) &&
      (node.parent.name !== "ForStatement" || !node.nextSibling);
    if (isWhole) return node;
  }
  return undefined;
}

/** Line 0 is the whole text. */
function lineOf(text: string, line: number): string {
  return line ? text.split("\n")[line - 1] ?? "" : text;
}

function unmetBy(
  error: string,
  line: number,
  { entry, sources, language }: Submission,
): Unmet {
  const declared = sources.filter((source) => source !== entry)
    .flatMap(({ text }) =>
      [...text.matchAll(DECLARED)].map(([, a, b]) => a ?? b)
    )
    .filter((name) => !KEYWORD.test(name));
  const place = `${basename(entry.path)}${line ? `:${line}` : ""}`;
  const [, ...names] = error.match(language.driving.missing) ?? [];
  const missing = names.find(Boolean);
  if (missing && !declared.includes(missing)) {
    const unused = declared.filter((name) => !mentions(entry.text, name));
    const near = nearest(missing, unused);
    const hint = near ? ` It has ${near}.` : "";
    const cause = `The program has no ${missing}, which ${place} needs.${hint}`;
    return { name: missing, cause };
  }
  const [said, ...more] = error.replace(/^.*?: (fatal )?error: /, "").split(
    "\n",
  );
  const details = more.filter((text) =>
    /^ +(required|found|symbol):/.test(text)
  );
  const why = [said, ...details].join(" ").replace(/\s+/g, " ").trim();
  const named = `${said} ${lineOf(entry.text, line)}`.match(/\w+/g)
    ?.filter((word) => declared.includes(word)) ?? [];
  // A method is more often to blame than its class.
  const name = missing ?? named.find((word) => !/^[A-Z]/.test(word)) ??
    named[0] ?? "";
  const how = `is not declared in the way that ${place} needs`;
  return { name, cause: `${name || "Something"} ${how}: ${why}` };
}
