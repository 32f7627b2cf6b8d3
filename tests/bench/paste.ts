// Recording a pasted run, against checking the transcript that it gives.

import { cli, MAIN, ROOT } from "../support.ts";
import { medians, peakMemory, report, reportRatio, time } from "./measure.ts";

const folder = Deno.makeTempDirSync();
const file = `${folder}/run.transcript`;
const timed = (...args: string[]) => (): Promise<number> =>
  time(async () => {
    const { code, out, err } = await cli(args);
    if (code !== 0) throw new Error(out + err);
  });

for (
  const [run, solution] of [["calculator21", "games-menu/python"], [
    "horses-2",
    "horses/tidy",
  ]]
) {
  const model = `${ROOT}/tests/fixtures/solutions/${solution}`;
  const paste = [
    "record",
    model,
    file,
    "--from",
    `${ROOT}/tests/fixtures/handouts/${run}.txt`,
  ];
  const times = await medians(
    3,
    timed(...paste),
    timed("check", file, "--program", model),
  );
  reportRatio(`${run}, record --from / check`, times, "at most", 10);
  report(
    `${run}, record --from, MB`,
    peakMemory(MAIN, ...paste),
    "at most",
    500,
  );
}
Deno.removeSync(folder, { recursive: true });
