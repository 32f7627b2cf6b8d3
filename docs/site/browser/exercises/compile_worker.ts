/**
 * Checks a starter's types as `deno test` does, and then takes them out. None of
 * the reader's code runs here.
 *
 * @module
 */

import { transform } from "sucrase";
import ts from "typescript";
import type { Setback } from "../../../../lib/starter/exercises.ts";
import type { TextFiles } from "../../../../lib/starter/starter.ts";
import { withTypeAdvice } from "../../../../lib/starter/type_advice.ts";
import { type Compiled, resolverFor } from "./protocol.ts";

/** TypeScript's own declarations of the language, which the build puts in front. */
declare const DECLARATIONS: TextFiles;

/** What Deno declares beyond those, as far as a beginner might use it. */
const GLOBALS =
  `declare module "*.transcript" { const text: string; export default text; }
declare function prompt(message?: string): string | null;
declare function confirm(message?: string): boolean;
declare function structuredClone<T>(value: T): T;
declare function alert(message?: string): void;
declare const console: any, setTimeout: any, performance: any, crypto: any;`;

/** Deno's defaults. */
const OPTIONS: ts.CompilerOptions = {
  strict: true,
  noImplicitOverride: true,
  isolatedModules: true,
  allowImportingTsExtensions: true,
  noEmit: true,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleDetection: ts.ModuleDetectionKind.Force,
};

let all: TextFiles = {};

const service = ts.createLanguageService({
  getCompilationSettings: () => OPTIONS,
  getScriptFileNames: () => ["steps.ts", "globals.d.ts"],
  getScriptVersion: (name) => all[name],
  getScriptSnapshot: (name) =>
    name in all ? ts.ScriptSnapshot.fromString(all[name]) : undefined,
  getCurrentDirectory: () => "",
  getDefaultLibFileName: () => "lib.esnext.d.ts",
  readFile: (name) => all[name],
  fileExists: (name) => name in all,
  resolveModuleNameLiterals: (literals) =>
    literals.map(({ text }) => resolverFor(all)(text)).map((name) => ({
      resolvedModule: name.endsWith(".ts") && name in all
        ? { resolvedFileName: name, extension: ts.Extension.Ts }
        : undefined,
    })),
});

function compiled(files: TextFiles): Compiled {
  all = { ...files, ...DECLARATIONS, "globals.d.ts": GLOBALS };
  const program = service.getProgram()!;
  // The steps come last, since an error there is one in the reader's files too.
  const sources = program.getSourceFiles()
    .filter(({ fileName }) => fileName in files && fileName !== "harness.ts");
  const [error] = [
    ...sources.flatMap((each) => program.getSyntacticDiagnostics(each)),
    ...sources.flatMap((each) => program.getSemanticDiagnostics(each)),
  ];
  if (error) return { setback: setbackOf(error) };
  const code = sources.map(({ fileName, text }) => [
    fileName,
    transform(text, {
      transforms: ["typescript", "imports"],
      disableESTransforms: true,
    }).code,
  ]);
  return { code: Object.fromEntries(code) };
}

function setbackOf({ file, start, messageText }: ts.Diagnostic): Setback {
  const { line } = file!.getLineAndCharacterOfPosition(start!);
  const place = `${file!.fileName}:${line + 1}`;
  const [cause] = ts.flattenDiagnosticMessageText(messageText, "\n").split(
    "\n",
  );
  const code = file!.text.split("\n")[line].trim();
  return {
    message: withTypeAdvice(
      `It cannot run yet, because of ${place}. ${cause}\n    ${code}`,
    ),
    place,
  };
}

onmessage = ({ data }: MessageEvent<TextFiles>) => postMessage(compiled(data));
