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

/** No statement of a driver can be left out to get past this. */
export class UnmetError extends CompileError {
  constructor(readonly unmet: Unmet) {
    super(unmet.cause);
  }
}

const DECLARED =
  /(?:\b(?:def|function|class|const(?= +\w+ *=)) +(\w+)|(\w+)\s*\([^()]*\)[\w\s,.]*\{)/g;
const KEYWORD = /^(if|for|while|switch|catch|main)$/;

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
  const { driven, entry, language, language: { driving } } = submission;
  const errors = messages.split(
    /^(?=.*(?:: (?:fatal )?error|undefined reference|", referenced))/m,
  )
    .filter((text) =>
      /^.*(:\d+: (fatal )?error|undefined reference|", referenced)/.test(text)
    );
  const own = new RegExp(
    `^(?:.*[/\\\\])?${RegExp.escape(basename(entry.path))}:(\\d+):`,
  );
  const isLink = (error: string): boolean => !/^.*: (fatal )?error/.test(error);
  const isDrivers = errors.length > 0 &&
    errors.every((error) => own.test(error) || isLink(error));
  if (!driven || !driving.stop || !isDrivers) return undefined;

  const tree = (await language.grammar()).default.parserFor(entry.path).parse(
    entry.text,
  );
  const lineAt = (offset: number): number =>
    entry.text.slice(0, offset).split("\n").length;
  const stops = new Map(driven.stops);
  const statements: SyntaxNode[] = [];
  for (const error of errors) {
    const line = isLink(error) ? 0 : Number(error.match(own)![1]);
    const unmet = unmetBy(error, line, submission);
    const name = unmet.name && mentions(lineOf(entry.text, line), unmet.name)
      ? `\\b${RegExp.escape(unmet.name)}\\b`
      : "\\w";
    const found = [...entry.text.matchAll(new RegExp(name, "g"))]
      .filter(({ index }) => line ? lineAt(index) === line : name !== "\\w")
      .flatMap(({ index }) =>
        statementAround(tree.resolveInner(index, 1)) ?? []
      );
    if (found.length === 0) {
      if (isLink(error)) return undefined; // It is the program that calls it.
      throw new UnmetError(stops.values().next().value ?? unmet);
    }
    for (const node of found) {
      statements.push(node);
      if (!stops.has(lineAt(node.from))) stops.set(lineAt(node.from), unmet);
    }
  }

  const outermost = statements.filter((node, n) =>
    !statements.some((other, m) =>
      other.from <= node.from && node.to <= other.to &&
      (m < n || other.to - other.from > node.to - node.from)
    )
  );
  const edits = outermost.map(({ from: start, to: end, name }) => {
    // What follows must still seem to be reachable, and what returns must not seem to go on.
    const stop = name === "ReturnStatement"
      ? driving.stop
      : `if (0 == 0) ${driving.stop}`;
    const lineEnds = entry.text.slice(start, end).replace(/[^\n]/g, "");
    return { path: entry.path, start, end, text: `{ ${stop} }${lineEnds}` };
  });
  const next = edited(submission, edits);
  if (next.entry.text === entry.text) {
    throw new UnmetError(stops.values().next().value!);
  }
  return { ...next, driven: { stops } };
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
  const why = [
    said,
    ...more.filter((text) => /^ +(required|found|symbol):/.test(text)),
  ]
    .join(" ").replace(/\s+/g, " ").trim();
  const name = missing ??
    [said, lineOf(entry.text, line)]
      .flatMap((text) =>
        text.match(/\w+/g)?.filter((word) => declared.includes(word)) ?? []
      )
      .sort((a, b) => +/^[A-Z]/.test(a) - +/^[A-Z]/.test(b))[0] ??
    "";
  return {
    name,
    cause: `${
      name || "Something"
    } is not declared in the way that ${place} needs: ${why}`,
  };
}
