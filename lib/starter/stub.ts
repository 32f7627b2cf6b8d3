/**
 * Takes the answers out of a reference module.
 *
 * @module
 */

import { edited, importOf, indentAt, type Replacement } from "./edit.ts";
import { parseModule } from "./syntax.ts";

/** What every file of a starter imports our code from. */
export const HARNESS = "./harness.ts";

/** How to use each tool, which is shown where the model answer calls it. */
const TOOLS = {
  "dialogue.say(": ['To print a line: this.dialogue.say("Total: " + total);'],
  "readLine(": [
    'To read a line: const line = await readLine(this.dialogue, "Name? ");',
  ],
  "instanceof Refusal": [
    "If x instanceof Refusal is true, then x.reason says what was wrong.",
  ],
  "await ask(": [
    "ask shows the prompt and reads a line, until parse gives no Refusal.",
    "It then gives whatever parse gave:",
    "  const n = await ask(this.dialogue, {",
    '    prompt: "How many dice? ",',
    '    parse: (line) => line === "2" ? 2 : new Refusal("Type 2."),',
    "  });",
  ],
  "new Refusal(": ['To refuse an answer: return new Refusal("Say why here.");'],
  "operator !== ": [
    "A string can serve as the operator once an if has ruled out all others:",
    '  if (sign !== "a" && sign !== "b") return …;',
  ],
  "wholeNumber(": [
    'wholeNumber("7", 1, 9) gives 7. For anything but 1 to 9 it gives undefined.',
  ],
  "parseSeed(": ["parseSeed(answer) gives such a number, or else undefined."],
  "chance.seed(": ["this.chance.seed(number) sets how the dice will fall."],
  "chance.skip(": ["chance.skip(1, 6) draws a number and throws it away."],
  "await game.play(": [
    "Each game has a play method. Put await before its call.",
  ],
  "await this.": [
    "Put await before each call of a method that asks something.",
  ],
  "chance.draw(": [
    "chance.draw(3, 8) gives a random whole number from 3 to 8.",
  ],
};

/** Explains each tool that some code of the model answer uses. */
export function toolNotes(model: string): string[] {
  return Object.entries(TOOLS).flatMap(([call, notes]) =>
    model.includes(call) ? notes.map((note) => `// ${note}`) : []
  );
}

/** Leaves every function, method and function in a table to be written. */
export function stubbed(file: string, source: string): string {
  const { declarations, cells, links, comments } = parseModule(source);
  const bodies = declarations.flatMap(
    ({ name, start, body }): Replacement[] => {
      const indent = indentAt(source, start);
      if (!body) return [];
      const lines = [
        ...toolNotes(source.slice(body.start, body.end)),
        `throw todo("${name} in ${file}");`,
      ].map((line) => `${indent}  ${line}\n`);
      return [[body, `{\n${lines.join("")}${indent}}`]];
    },
  );
  const blanks = cells.map((cell): Replacement => [
    cell,
    `blank(${JSON.stringify(cell.row)})`,
  ]);

  const imports = importOf(
    ["todo", ...blanks.length > 0 ? ["blank"] : []],
    HARNESS,
  );
  const heading = comments.find(({ text }) => text.endsWith("@module"));
  const at = links[0]?.start ?? (heading ? heading.end + "\n\n".length : 0);
  return edited(source, [
    ...bodies,
    ...blanks,
    [{ start: at, end: at }, links.length ? imports : `${imports}\n`],
  ]);
}
