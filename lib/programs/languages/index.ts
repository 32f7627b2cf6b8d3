import type { Language } from "../language.ts";
import { C } from "./c/c.ts";
import { JAVA } from "./java/java.ts";
import { JAVASCRIPT } from "./javascript/javascript.ts";
import { PYTHON } from "./python/python.ts";

/** Every language that can be checked. Each has a folder beside this file. */
export const LANGUAGES: readonly Language[] = [JAVA, PYTHON, JAVASCRIPT, C];

/** Gives the language of a source file. */
export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ extension }) => extension.test(path));
}
