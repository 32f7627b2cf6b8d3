/**
 * The classes and methods that a handout names. What a program lacks of them is
 * told to the student and the marker, and costs nothing by itself.
 *
 * @module
 */

import { nearest } from "../transcript/spelling.ts";
import { visible } from "../transcript/visible.ts";
import type { Source } from "../programs/files.ts";
import { stemOf } from "../programs/language.ts";

const NAME = String.raw`[\p{L}_$][\p{L}\d_$]*`;
const ONE = String.raw`(${NAME}|(${NAME}|\*)\.${NAME})`;

/** `Class`, `Class.method` or `*.method`, or several that will do, split by `|`. */
export const REQUIREMENT = new RegExp(`^${ONE}(\\|${ONE})*$`, "u");

/** Words each requirement that is not met, with what may have been meant for it. */
export function missingOf(
  requires: readonly string[],
  declared: readonly string[],
  sources: readonly Source[],
): string[] {
  const all = [
    ...declared,
    ...declared.map((name) => name.replace(/.*\./, "*.")),
  ];
  const missing = requires.flatMap((requirement) => {
    const choices = requirement.split("|");
    if (choices.some((name) => all.includes(name))) return [];
    // A class that is missing is told once, and not for each of its methods.
    const [owner] = choices[0].split(".");
    const name = owner === "*" || all.includes(owner) ? choices[0] : owner;
    const unused = sources.find(({ path }) => stemOf(path) === name);
    const near = meantFor(name, all.filter((it) => !requires.includes(it)));
    const hint = near
      ? ` (it has ${wordsFor(near)})`
      : unused
      ? ` (${unused.path} is not in use)`
      : "";
    return [visible(wordsFor(name) + hint)];
  });
  return [...new Set(missing)];
}

function wordsFor(name: string): string {
  return name.includes(".") ? `${name.replace("*.", "")}()` : name;
}

/** Only the last part may be misspelt: a method is looked for in its own class. */
function meantFor(name: string, names: readonly string[]): string | undefined {
  const ownerOf = (text: string): string => text.replace(/[^.]*$/, "");
  const owner = ownerOf(name);
  const siblings = names.filter((other) => ownerOf(other) === owner)
    .map((other) => other.slice(owner.length));
  const near = nearest(name.slice(owner.length), siblings);
  return near && owner + near;
}
