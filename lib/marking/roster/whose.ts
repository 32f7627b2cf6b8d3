/**
 * Finds whose a submission is, among the people on a roster.
 *
 * @module
 */

import type { Identity } from "../download.ts";
import type { Person } from "./sheet.ts";
import { skeletonOf } from "../../transcript/tokens.ts";

/** Why a submission is nobody's, as the heading of a list. */
const STRANGERS = {
  absent: "Not on the roster",
  namesake: "Left out, since the name fits more than one",
  group:
    "Left out, since the roster gives that number to another name (for a group's work, it needs a column called Group)",
  anonymous: "Left out until Canvas says who they are",
};

/** Gives one person, or all of a group, or else the reason that there is nobody. */
export function ownersOf(
  { name: shown, id }: Identity,
  people: readonly Person[],
): readonly Person[] | string {
  const key = keyOf(shown.replace(` (${id})`, ""));
  if (key === "") return STRANGERS.absent;
  // Where both sides have ids, a namesake is somebody else.
  const found = people.filter((person) =>
    id && person.id ? person.id === id : keysOf(person).includes(key)
  );
  // The number beside a group's name is the group's own, or any one member's.
  const named = found.filter((person) => !id || isCalled(person, key));
  const members = people.filter(({ group }) => keyOf(group) === key);
  const meanings = named.length +
    new Set(members.map(({ group }) => group)).size;
  if (meanings > 1) return STRANGERS.namesake;
  if (meanings === 1) return [...named, ...members];
  if (found.length > 0) return STRANGERS.group;
  return shown === `anon_${id}` ? STRANGERS.anonymous : STRANGERS.absent;
}

/** Lists a person's names in every order, and all else that a file may be called. */
function keysOf({ name, aliases, id = "" }: Person): string[] {
  const words = name.split(name.includes(",") ? "," : " ");
  const orders = words.map((_, n) =>
    [...words.slice(n), ...words.slice(0, n)].join("")
  );
  return [...orders, ...aliases, id].map(keyOf);
}

/** A service may leave out a middle name, or put a group's or a login before the name. */
function isCalled(person: Person, key: string): boolean {
  const words = person.name.split(/[\s,]+/).map(keyOf).filter(Boolean);
  const rest = words.toSorted((a, b) => b.length - a.length)
    .reduce((left, word) => left.replace(word, ""), key);
  return rest === "" || keysOf(person).includes(key) ||
    (words.length > 0
      ? words.every((word) => key.includes(word))
      : person.aliases.length === 0 && !person.group);
}

function keyOf(text: string): string {
  return skeletonOf(text.normalize("NFD"));
}
