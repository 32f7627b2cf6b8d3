// What `strengthen` costs, and how many of other people's bugs it then catches.

import { cpSync, readdirSync } from "node:fs";
import { BUNDLED } from "../../transcripts/index.ts";
import { gradebook } from "../marking/class.ts";
import { cli, MAIN, ROOT, writeFiles } from "../support.ts";
import { medians, peakMemory, report, reportRatio, time } from "./measure.ts";

const FIXTURES = `${ROOT}/tests/fixtures`;
const cwd = Deno.makeTempDirSync();
addEventListener("unload", () => Deno.removeSync(cwd, { recursive: true }));

async function succeed(...args: string[]): Promise<void> {
  const { code, out, err } = await cli(args, { cwd });
  if (code !== 0) throw new Error(out + err);
}

/** Strengthens a suite, and reports the cost if there is a target for it. */
async function strengthen(
  suite: string,
  model: string,
  what?: [string, number],
): Promise<void> {
  const [check] = await medians(
    5,
    () => time(() => succeed("check", suite, "--program", model)),
  );
  let megabytes = 0;
  const taken = await time(() =>
    megabytes = peakMemory(MAIN, "strengthen", `${cwd}/${suite}`, model)
  );
  if (!what) return;
  reportRatio(
    `${what[0]}, strengthen / check`,
    [taken, check],
    "at most",
    what[1],
  );
  report(`${what[0]}, strengthen, MB`, megabytes, "at most", 500);
}

// Each assignment's bugs and right answers were written before strengthen was.
for (const name of ["pig", "craps", "duel"]) {
  const folder = `${FIXTURES}/assignments/${name}`;
  const [model, [file]] = [`${folder}/model`, readdirSync(`${folder}/model`)];
  const source = Deno.readTextFileSync(`${model}/${file}`);
  const bugs: { name: string; find: string; replace: string }[] = JSON.parse(
    Deno.readTextFileSync(`${folder}/bugs.json`),
  );
  writeFiles(
    `${cwd}/${name}-class`,
    Object.fromEntries(
      bugs.map((
        { find, replace },
        n,
      ) => [`${n}/${file}`, source.replace(find, () => replace)]),
    ),
  );
  cpSync(`${folder}/right`, `${cwd}/${name}-class`, { recursive: true });
  const passing = async (): Promise<string[]> => {
    await succeed("grade", name, `${name}-class`);
    const rows = gradebook(cwd, "Total", "Out of");
    Deno.removeSync(`${cwd}/grades`, { recursive: true });
    const names = Object.keys(rows).filter((each) =>
      /^(\d+),\1$/.test(rows[each])
    );
    if (!names.includes("a") || !names.includes("b")) {
      throw new Error(`${name}: a right answer fails.`);
    }
    return names.flatMap((each) => bugs[Number(each)]?.name ?? []);
  };

  for (const run of ["run1", "run2"]) {
    await succeed(
      "record",
      model,
      `${name}/${run}.transcript`,
      "--from",
      `${folder}/${run}.txt`,
    );
  }
  const before = await passing();
  await strengthen(
    name,
    model,
    name === "pig" ? ["A 30-line Python model", 150] : undefined,
  );
  const after = await passing();
  const added = readdirSync(`${cwd}/${name}`).length - 2;
  console.log(
    `     ${name}: of ${bugs.length} bugs, ${
      bugs.length - before.length
    } caught before and ${
      bugs.length - after.length
    } after, with ${added} more transcripts. Missed: ${
      after.join("; ") || "none"
    }.`,
  );
}

const pig = `${FIXTURES}/assignments/pig-js`;
await succeed(
  "record",
  `${pig}/model`,
  "js/run.transcript",
  "--from",
  `${pig}/run.txt`,
);
await strengthen("js", `${pig}/model`, ["A 30-line JavaScript model", 300]);

writeFiles(`${cwd}/horses`, {
  "1.transcript": BUNDLED["horses/15-sample-1.transcript"],
  "2.transcript": BUNDLED["horses/16-sample-2.transcript"],
  "suite.json": BUNDLED["horses/suite.json"],
});
await strengthen("horses", `${FIXTURES}/solutions/horses/plain`, [
  "A 300-line Java model",
  300,
]);
