/**
 * Reads what Node and Deno write to standard error.
 *
 * @module
 */

/** Node shows a place, its line of code and a caret, and then the error. */
const ON_NODE = /(?<=^\S.*:\d+\n.*\n[ \t^]*\n+)\S.*/gm;

const ON_DENO =
  /(?<=^error: Uncaught (?:\(in promise\) )?)(?!\(in promise).*|(?<=^error: )(?:SyntaxError|The module's source|Top-level await|Module not found|Import "|Relative import|Could not (?:find|resolve)|Failed loading|npm package|JSR package|Specifier not found).*/m;

const MISSING = [
  /^Error.*: Cannot find (?:module|package) '([^'./][^']*)'/,
  /^(?:Import|Relative import path) "([^"]+)" not /,
  /^Failed loading \S+ for package "([^"]+)"/,
  /npm package not found in cache: "([^"]+)"/,
  /Could not find a matching package for '(?:npm:)?([^']+)'/,
  /Could not resolve "([^"]+)", but found it in a package\.json/,
  /JSR package .*?'([^']+)'/,
  /Specifier not found in cache: "([^"]+)"/,
];

export function crashIn(errors: string): string | undefined {
  // Node signs what nothing caught.
  if (!/^Node\.js v\d/m.test(errors)) return errors.match(ON_DENO)?.[0];
  return errors.match(ON_NODE)?.at(-1) ??
    errors.match(/^[\w.$]*Error\b.*/m)?.[0];
}

export function lackIn(errors: string): string | undefined {
  const error = crashIn(errors) ?? "";
  if (/^ReferenceError: (document|window) is not defined/.test(error)) {
    return "a web page";
  }
  const name = MISSING.map((form) => error.match(form)?.[1]).find(Boolean);
  // `require("dice.js")` is a file of the program's own, without its `./`.
  const isFile = /^[^:]*\.([cm]?[jt]s|json)$/.test(name ?? "");
  return name && !isFile ? `the package ${name}` : undefined;
}

export function isSyntaxError(errors: string): boolean {
  // A program that is running can throw one too.
  const wasRunning =
    /^\s+at (JSON\.parse|BigInt|(new )?RegExp|eval) |new SyntaxError/m;
  return /^(SyntaxError|The module's source)/.test(crashIn(errors) ?? "") &&
    !wasRunning.test(errors);
}
