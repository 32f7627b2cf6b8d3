/**
 * The Java and Python starters: a brief, an empty program, and a copy of the
 * transcripts that `check` will replay against it.
 *
 * @module
 */

import { basename } from "node:path";
import { parseTranscript } from "../harness/parse.ts";
import { type Files, hintsPage, type Starter } from "./starter.ts";

function java({ program, unfinished = {} }: Starter): Files {
  const [first] = Object.keys(unfinished);
  const methods = Object.entries(unfinished).map(([name, message]) => `
    private static void ${name}() {
        System.out.println("${message}");
    }
`);
  return {
    [`${program}.java`]: `public class ${program} {
    public static void main(String[] args) {
        // Your program starts here.${first ? `\n        ${first}();` : ""}
    }
${methods.join("")}}
`,
  };
}

function python({ program, unfinished = {} }: Starter): Files {
  const [first] = Object.keys(unfinished);
  const functions = Object.entries(unfinished)
    .map(([name, message]) => `def ${name}():\n    print("${message}")\n\n\n`);
  return {
    [`${program.replace(/\B[A-Z]/g, "_$&").toLowerCase()}.py`]: `${
      functions.join("")
    }def main():
    # Your program starts here.
    ${first ? `${first}()` : "pass"}


if __name__ == "__main__":
    main()
`,
  };
}

export const PROGRAMS = { java, python };

/** Gives the command that checks a starter's folder. */
export function checkCommand({ suite }: Starter): string {
  return `loaded-dice check ${suite} --program .`;
}

/** Gives every file of a task's starter. `bundled` holds its suite. */
export function otherStarter(
  language: keyof typeof PROGRAMS,
  starter: Starter,
  bundled: Files,
): Files {
  const { title, brief, suite } = starter;
  const transcripts = Object.entries(bundled)
    .filter(([path]) =>
      path.startsWith(`${suite}/`) && path.endsWith(".transcript")
    )
    .map(([path, text]) => [`transcripts/${basename(path)}`, text]);
  const list = transcripts
    .map(([path, text]) => `- [${parseTranscript(text).title}](${path})\n`);
  const start = suite.includes("/") && !starter.unfinished
    ? "\nEach begins by choosing this game from the menu, so copy in your Task 1 first.\n"
    : "";
  return {
    "README.md": `# ${title}

${brief}

## Checking it

\`\`\`sh
${checkCommand(starter)}
\`\`\`

Add \`--watch\` to check again on every save. If there is no such command, run
\`deno task install\` in the Loaded Dice folder. Use your language's ordinary
random numbers: the checker loads the dice.

## What is checked

These runs show the exact words to print. In them \`<<y>>\` is typed, \`{{4}}\` is a
thrown die, \`...\` is any lines, and \`[..]\` is a message in your own words.
${start}
${list.join("")}`,
    "HINTS.md": hintsPage(starter),
    ...PROGRAMS[language](starter),
    ...Object.fromEntries(transcripts),
  };
}
