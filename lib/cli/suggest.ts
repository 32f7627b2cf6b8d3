import { quoted } from "../transcript/visible.ts";
import { UserError } from "../user_error.ts";

/** Makes the error for a name that is not one of `known`, with a suggestion. */
export async function unknown(
  what: string,
  name: string,
  known: readonly string[],
): Promise<UserError> {
  const { isTypo, nearest } = await import("../transcript/spelling.ts");
  const typed = name.toLowerCase().slice(0, 100);
  const guess =
    known.find((each) => typed.length > 2 && each.startsWith(typed)) ??
      nearest(typed, known) ?? known.find((each) => isTypo(typed, each));
  const advice = guess
    ? `Did you mean ${guess}?`
    : `Choose from ${known.join(", ")}.`;
  return new UserError(`There is no ${what} ${quoted(name)}. ${advice}`);
}

/** Finds a name among `known`, in any letter case. */
export async function oneOf<Name extends string>(
  what: string,
  name: string,
  known: readonly Name[],
): Promise<Name> {
  const found = known.find((each) => each === name.toLowerCase());
  if (found === undefined) throw await unknown(what, name, known);
  return found;
}
