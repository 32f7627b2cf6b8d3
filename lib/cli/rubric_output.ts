/**
 * Shows the class's rubric, and its open questions, on a terminal.
 *
 * @module
 */

import {
  KIND_NAMES,
  priceText,
  sidesOf,
} from "../marking/reports/fault_text.ts";
import { counted } from "../marking/results.ts";
import type { Row } from "../marking/rubric.ts";
import type { Scheme } from "../marking/suite.ts";
import { print } from "../terminal/stdio.ts";
import { paint } from "../terminal/style.ts";

const MAX_NAMES = 8;

function studentsText(names: readonly string[]): string {
  const more = names.length > MAX_NAMES ? ", …" : "";
  return `${counted(names.length, "student")}: ${
    names.slice(0, MAX_NAMES).join(", ")
  }${more}`;
}

/** Numbers the rows from 1, and shows them all, or `only` one. */
export function showRubric(
  rows: readonly Row[],
  scheme: Scheme,
  only?: number,
): void {
  for (const [n, row] of rows.entries()) {
    if (only && only !== n + 1) continue;
    const { kind, failure: { file, line, cause, versus } } = row.fault;
    const [expected, printed] = sidesOf(row.fault);
    const title = `${String(n + 1).padStart(3)}. ${
      priceText(row, scheme)
    } for ${KIND_NAMES[kind]}`;
    const details = [
      studentsText(row.names),
      `${file}:${line} ${cause}`,
      ...versus
        ? [
          paint("green", `expected | ${expected}`),
          paint("red", `  actual | ${printed}`),
        ]
        : [],
    ];
    print(
      ["", paint("bold", title), ...details.map((text) => `     ${text}`)].join(
        "\n",
      ),
    );
  }
}

export function showQuestion(title: string, { fault, names }: Row): void {
  print(`\n${paint("bold", title)} affects ${studentsText(names)}`);
  print(`${fault.failure.file}:${fault.failure.line}\n`);

  const room =
    (Deno.stdout.isTerminal() && Deno.consoleSize().columns || 80) - 5 >> 1;
  const [ours, theirs] = sidesOf(fault).map((text) =>
    text.match(new RegExp(`.{1,${Math.max(room, 10)}}`, "gu")) ?? []
  );
  const context = fault.failure.context.slice(-3).map(({ text }) =>
    text.slice(0, room)
  );
  const width = Math.max(
    ...["Expected", ...context, ...ours].map(({ length }) => length),
  );
  const row = (
    left: string = "",
    right: string = "",
    isOff: boolean = false,
  ): void => {
    const [a, b] = [left.padEnd(width), right];
    print(
      isOff
        ? `> ${paint("green", a)} | ${paint("red", b)}`
        : `  ${a} | ${b}`.trimEnd(),
    );
  };
  row("Expected", "Printed");
  for (const text of context) row(text, text);
  for (let n = 0; n < Math.max(ours.length, theirs.length); n++) {
    row(ours[n], theirs[n], true);
  }
  print();
}
