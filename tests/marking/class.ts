// A small suite and its programs, for the tests of marking a class.

import { parse } from "csv-parse/sync";
import { strToU8, zipSync } from "fflate";

export const RIGHT =
  'import random\nprint("Threw", random.randint(1, 6))\nprint("Bye")';

export function suiteWith(settings: object = {}) {
  return {
    "suite/a/throw.transcript": "Threw {{4}}\n...",
    "suite/a/bye.transcript": "Threw {{2}}\nBye",
    "suite/secret.transcript": "Threw {{6}}\nBye",
    "suite/suite.json": JSON.stringify({
      tasks: [
        { name: "A", marks: 10, transcripts: ["a"] },
        {
          name: "B",
          marks: 3,
          bonus: true,
          transcripts: ["secret.transcript"],
        },
      ],
      hidden: ["secret"],
      ...settings,
    }),
  };
}

export function zipOf(files: Record<string, string | Uint8Array>) {
  return zipSync(Object.fromEntries(
    Object.entries(files).map((
      [path, content],
    ) => [path, typeof content === "string" ? strToU8(content) : content]),
  ));
}

export function readGrades(cwd: string, file: string) {
  return Deno.readTextFileSync(`${cwd}/grades/${file}`);
}

/** Gives some columns of the gradebook, joined, by student. */
export function gradebook(cwd: string, ...columns: string[]) {
  const rows = parse(readGrades(cwd, "grades.csv"), {
    bom: true,
    columns: true,
  }) as Record<string, string>[];
  return Object.fromEntries(
    rows.map((row) => [row.Student, columns.map((name) => row[name]).join()]),
  );
}
