/**
 * The Java and Python starters: a brief, a program to fill in, and a copy of the
 * transcripts that `check` will replay against it, listed from the easiest.
 *
 * @module
 */

import { basename } from "node:path";
import { parseTranscript } from "../transcript/parse.ts";
import { CLASSES_FOLDER, type PlannedStep, planOf, tasksOf } from "./plan.ts";
import { hintsPage, type Starter, type TextFiles } from "./starter.ts";

/** A language's part of a starter: the source, and how to work on it. */
interface Beginning {
  readonly files: TextFiles;
  readonly guide: string;
}

const BEGINNINGS = { java: javaStarter, python: pythonStarter };

const AFTER_THE_MENU = `
The tasks on the menu are one program, and every run starts at the menu, so that
comes first. If you have done earlier tasks, copy the files that you wrote for
them into this folder, in place of those that are here.
`;

const ABOUT_CLASSES = `
The runs in \`classes/\` call a few of your methods, so you can try a class before
there is a game. They carry no marks, and are passed over if you rename those
methods. \`loaded-dice check classes\` tries them alone.
`;

/** Gives every file of a task's starter. `bundled` holds the suites. */
export function otherStarter(
  language: keyof typeof BEGINNINGS,
  own: Starter,
  all: Readonly<Record<string, Starter>>,
  bundled: TextFiles,
): TextFiles {
  const tasks = tasksOf(own, all);
  const { files, guide } = BEGINNINGS[language](tasks[0]);
  const classes = language === "java"
    ? tasks.find((task) => task.classes)?.classes
    : undefined;
  const plan = planOf(tasks, bundled, Boolean(classes));
  const sections = tasks.map((task) =>
    `## ${task.title}\n\n${task.brief}\n\n${
      plan.map((step, n) => step.starter === task ? listed(step, n + 1) : "")
        .join("")
    }\n`
  );
  return {
    "README.md": `# ${own.title}

Run \`loaded-dice\` here, and leave it running. It says which step is next, and
checks again whenever you save. Press H there for a hint. If there is no such
command, run \`deno task install\` in the Loaded Dice folder.

${guide}

Each step below lists the runs that then pass. They show the exact words to
print: \`<<y>>\` is typed, \`{{4}}\` is a thrown die, \`...\` is any lines, and \`[..]\`
is a message in your own words. So is \`{{not "…"}}\`, which names one that it
must not be. Use your language's ordinary random numbers: the checker chooses
what they give.
${own === tasks[0] ? "" : AFTER_THE_MENU}${classes ? ABOUT_CLASSES : ""}
${sections.join("")}## Your marks

This checks your program as a marker would, and tells every fault:

\`\`\`sh
loaded-dice check ${
      own === tasks[0] ? own.suite.split("/")[0] : own.suite
    } --program . --all
\`\`\`
`,
    "HINTS.md": hintsPage(tasks),
    ...files,
    ...classes && classesFolder(classes.files),
    ...Object.fromEntries(
      plan.flatMap(({ runs }) => runs).map(({ copy, text }) => [copy, text]),
    ),
  };
}

function listed({ work, runs }: PlannedStep, number: number): string {
  const indent = " ".repeat(`${number}. `.length);
  const items = runs.map(({ copy, text }) =>
    `${indent}- [${basename(copy, ".transcript")}](${copy}): ${
      parseTranscript(text).title
    }\n`
  );
  return `${number}. ${work}\n${items.join("")}`;
}

function classesFolder(files: TextFiles): TextFiles {
  const suite = { tasks: [{ name: "Classes", marks: 0, transcripts: ["."] }] };
  return Object.fromEntries(
    Object.entries({
      ...files,
      "suite.json": `${JSON.stringify(suite, null, 2)}\n`,
    })
      .map(([name, text]) => [`${CLASSES_FOLDER}/${name}`, text]),
  );
}

/** Gives a task's own classes, or else one class with a `main` to write. */
function javaStarter({ program, java }: Starter): Beginning {
  return {
    files: java ?? {
      [`${program}.java`]: `public class ${program} {
    public static void main(String[] args) {
        throw new UnsupportedOperationException("Write main");
    }
}
`,
    },
    guide: `Each method's comment says what it must do. Replace its
\`throw new UnsupportedOperationException(…)\` with your code, and add whatever
fields and methods you need. Until you do, the program stops there and names it.
To play:

\`\`\`sh
javac *.java
java ${program}
\`\`\``,
  };
}

/** Gives one file, with a function for each game that is not yet written. */
function pythonStarter(starter: Starter): Beginning {
  const { program, unfinished = {} } = starter;
  const file = `${program.replace(/\B[A-Z]/g, "_$&").toLowerCase()}.py`;
  const functions = Object.entries(unfinished)
    .map(([name, message]) => `def ${name}():\n    print("${message}")\n\n\n`);
  return {
    files: {
      [file]: `${functions.join("")}def main():
    # Your program starts here.
    raise NotImplementedError("Write main")


if __name__ == "__main__":
    main()
`,
    },
    guide:
      `Write your program in \`${file}\`. To play, run \`python3 ${file}\`.`,
  };
}
