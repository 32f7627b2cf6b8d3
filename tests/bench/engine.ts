// Recording against checking, and how the solver grows with a transcript.

import { cli, MAIN, writeFiles } from "../support.ts";
import { medians, peakMemory, report, reportRatio, time } from "./measure.ts";

const cwd = Deno.makeTempDirSync();
const timed = (status: number, ...args: string[]) => (): Promise<number> =>
  time(async () => {
    const { code, out, err } = await cli(args, { cwd });
    if (code !== status) throw new Error(out + err);
  });

// Forty throws of six dice, each with its total.
const THROWS = {
  "dice.py": `import random
for n in range(40):
    dice = [random.randint(1, 6) for _ in range(6)]
    print("Throw", n + 1, "is", *dice, "for", sum(dice))`,
  "Dice.java": `public class Dice { public static void main(String[] args) {
    for (int n = 0, sum = 0; n < 40; n++, sum = 0) {
      System.out.print("Throw " + (n + 1) + " is");
      for (int k = 0; k < 6; k++) {
        int face = (int) (Math.random() * 6) + 1;
        sum += face;
        System.out.print(" " + face);
      }
      System.out.println(" for " + sum); } } }`,
  "dice.c": `#include <stdio.h>
    #include <stdlib.h>
    int main(void) { for (int n = 0; n < 40; n++) {
      int dice[6], sum = 0;
      for (int k = 0; k < 6; k++) sum += dice[k] = rand() % 6 + 1;
      printf("Throw %d is", n + 1);
      for (int k = 0; k < 6; k++) printf(" %d", dice[k]);
      printf(" for %d\\n", sum); } }`,
};
writeFiles(cwd, THROWS);
for (const program of Object.keys(THROWS)) {
  const times = await medians(
    5,
    timed(0, "record", program, "dice.transcript", "--seed", "1"),
    timed(0, "check", "dice.transcript", "--program", program),
  );
  const marks = Deno.readTextFileSync(`${cwd}/dice.transcript`).match(
    /\{\{\d\}\}/g,
  );
  if (marks?.length !== 240) {
    throw new Error(`${program}: ${marks?.length} dice were marked.`);
  }
  reportRatio(`240 dice in ${program}, record / check`, times, "at most", 5);
}

function checking(
  name: string,
  size: number,
  status: number,
  program: string,
  transcript: string,
): string[] {
  writeFiles(cwd, {
    [`${name}${size}.py`]: program,
    [`${name}${size}.transcript`]: transcript,
  });
  return [
    `${status}`,
    "check",
    `${cwd}/${name}${size}.transcript`,
    "--program",
    `${cwd}/${name}${size}.py`,
  ];
}
const wasteful = (size: number): string[] =>
  checking(
    "waste",
    size,
    0,
    `import random\nfor _ in range(${size}): print("Die", [random.randint(1, 6) for _ in "ab"][1])`,
    Array.from({ length: size }, (_, n) => `Die {{${n * n % 11 % 6 + 1}}}`)
      .join("\n"),
  );
const afterGap = (size: number): string[] =>
  checking(
    "gap",
    size,
    1,
    `print("Hello")\nprint("Again\\n" * ${size * 2} + "Wrong")`,
    `...\n${"Again\n".repeat(size)}Right`,
  );

for (
  const [name, large, small] of [
    [
      "10,000 / 1,000 dice, each after a wasted draw",
      wasteful(10_000),
      wasteful(1000),
    ],
    [
      "20,000 / 2,000 lines before a mismatch after ...",
      afterGap(20_000),
      afterGap(2000),
    ],
  ] as const
) {
  const times = await medians(
    5,
    ...[large, small].map(([status, ...args]) => timed(+status, ...args)),
  );
  reportRatio(name, times, "at most", 12);
}
report(
  "Checking 10,000 dice, MB",
  peakMemory(MAIN, ...wasteful(10_000).slice(1)),
  "at most",
  300,
);
Deno.removeSync(cwd, { recursive: true });
