/**
 * Gives a run its transcript's locale, whatever this machine's is. Java and
 * JavaScript bring every locale with them. Python, C and C++ ask the C library, and
 * Linux has few until they are compiled.
 *
 * @module
 */

import { join } from "node:path";
import type { Ending } from "../transcript/run.ts";
import { USUAL_LOCALE } from "../transcript/setup.ts";
import { lackCause } from "./crash.ts";
import type { BuildPlace } from "./language.ts";
import { ON_LINUX } from "./system.ts";
import { toolOnPath } from "./tools.ts";

/** A program is in the C locale until it asks for another. */
const ASKS = /\bsetlocale\b|\blocale\s*\w*\s*[({]\s*"/;

/** What prints differently in the C locale and in the usual one. */
const FORMATS = /localeconv|currency|grouping|strfmon|imbue|%'|:n\}/;

/**
 * Gives the variables that choose a locale, or nothing if the program would use
 * one that this machine cannot make.
 */
export async function localeVariables(
  { scratch, submission: { sources } }: BuildPlace,
  locale: string = USUAL_LOCALE,
): Promise<Record<string, string> | undefined> {
  const name = locale.replace("-", "_");
  const plain = { LANG: "C.UTF-8", LOADED_DICE_LOCALE: locale };
  const code = sources.map(({ text }) => text).join("\n");
  if (!ASKS.test(code)) {
    // Java would take a missing locale for ASCII, and so mangle the names of files.
    const isScript = /\.[cm]?[jt]s$/i.test(sources[0].path);
    return isScript ? { ...plain, LANG: `${name}.UTF-8` } : plain;
  }
  if (!ON_LINUX) return { ...plain, LANG: `${name}.UTF-8` };

  const folder = join(scratch.shims, "locales");
  const named = code.match(/(?<=["'])[a-z]{2,3}_[A-Z]{2}(?=[."'])/g) ?? [];
  const [isMade] = await Promise.all(
    [...new Set([name, ...named])].slice(0, 4).map((each) =>
      scratch.once(each, () => compile(each, folder))
    ),
  );
  if (isMade) return { ...plain, LANG: `${name}.UTF-8`, LOCPATH: folder };
  return locale === USUAL_LOCALE && !FORMATS.test(code) ? plain : undefined;
}

/** Ends a run whose locale cannot be made. */
export function lackOfLocale(locale: string = USUAL_LOCALE): Ending {
  const cure = "On Debian or Ubuntu, install the package locales.";
  const cause = `${lackCause(`the locale ${locale}`)} ${cure}`;
  return { kind: "unsupported", cause };
}

/** The C library finds `de_DE` for `de_DE.UTF-8` too. */
async function compile(name: string, folder: string): Promise<boolean> {
  const localedef = toolOnPath("localedef");
  if (!localedef) return false;
  Deno.mkdirSync(folder, { recursive: true });
  const args = ["-i", name, "-f", "UTF-8", join(folder, name)];
  return (await new Deno.Command(localedef, { args }).output()).success;
}
