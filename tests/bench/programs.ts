// Checking a Python program, and marking a class of Java ones.

import { cpSync, readdirSync } from "node:fs";
import { inputsOf } from "../../lib/transcript/transcript.ts";
import { replayerFor } from "../../lib/dice/dice_solver.ts";
import { DEFAULT_LIMITS } from "../../lib/programs/limits.ts";
import { withProgram } from "../../lib/programs/program.ts";
import { readSubmission } from "../programs/outside.ts";
import { ScratchRoot } from "../../lib/programs/scratch_root.ts";
import { askTool } from "../../lib/programs/tools.ts";
import { parseTranscript } from "../../mod.ts";
import { BUNDLED } from "../../transcripts/index.ts";
import { MAIN, ROOT, run, writeFiles } from "../support.ts";
import { medians, peakMemory, report, reportRatio, time } from "./measure.ts";

const SOLUTIONS = `${ROOT}/tests/fixtures/solutions/games-menu`;
const TOLERATE = ["spaces", "blank-lines", "dashes", "prompt-newline"] as const;
const suite = Object.entries(BUNDLED)
  .filter(([path]) => /^games-menu.*transcript$/.test(path));
const typing = (text: string): string =>
  `${inputsOf(parseTranscript(text)).join("\n")}\nq\nq\n`;

const [, yacht] = suite.find(([path]) => /yacht.*whole-game/.test(path))!;
const python = await askTool(
  "python3",
  "-c",
  "import sys; print(sys.executable)",
);
const game = `${SOLUTIONS}/python/games.py`;
const scratch = new ScratchRoot({ sandbox: false });
await withProgram(
  scratch,
  readSubmission(game),
  DEFAULT_LIMITS,
  async (runner) => {
    const [transcript, input] = [parseTranscript(yacht), typing(yacht)];
    const check = async (): Promise<void> => {
      const replay = replayerFor((script) => runner.run(script));
      if (await replay(transcript, TOLERATE)) {
        throw new Error(
          "It should pass.",
        );
      }
    };
    reportRatio(
      "Python Yacht, checked / piped",
      await medians(
        41,
        () => time(check),
        () => time(() => run([python, game], { input })),
      ),
      "at most",
      1.5,
    );
  },
);

const pig = `${ROOT}/tests/fixtures/assignments/pig-js/model/pig.js`;
await withProgram(
  new ScratchRoot(),
  readSubmission(pig),
  DEFAULT_LIMITS,
  async (runner) => {
    const inputs = [..."rrhrrhrrhr"];
    reportRatio(
      "A run of JavaScript Pig / with its input piped",
      await medians(
        41,
        () => time(() => runner.run({ inputs, outcomes: [] })),
        () => time(() => run(["node", pig], { input: inputs.join("\n") })),
      ),
      "at most",
      0.3,
    );
  },
);

// Every third transcript that marks a game or the first four of the menu's, and the
// three Java styles in turn.
const folder = `${scratch.path}/bench`;
const twenty = suite.filter(([path]) => !/menu\/0[5-9]/.test(path)).filter((
  _,
  index,
) => index % 3 === 0).slice(0, 20);
writeFiles(`${folder}/suite`, {
  ...Object.fromEntries(twenty),
  "suite.json": JSON.stringify({
    tolerate: TOLERATE,
    slips: { each: 0.5, most: 5 },
  }),
});

/** Each is on a line that most transcripts show. */
const SLIPS = [
  ["You have thrown:", "you have thrown"],
  ["[Y/N]", "(y/n)"],
  ["The dice show", "The dice shows"],
  ["Round: ", "Round "],
];

function classOf(
  name: string,
  size: number,
  withSlips: boolean = false,
): string {
  for (let n = 0; n < size; n++) {
    const own = `${folder}/${name}/${n}`;
    cpSync(`${SOLUTIONS}/${["tidy", "wasteful", "one-file"][n % 3]}`, own, {
      recursive: true,
    });
    const [right, wrong] = SLIPS[n % SLIPS.length];
    for (const file of withSlips ? readdirSync(own) : []) {
      const text = Deno.readTextFileSync(`${own}/${file}`);
      Deno.writeTextFileSync(`${own}/${file}`, text.replaceAll(right, wrong));
    }
  }
  return `${folder}/${name}`;
}

/** Gives the time and the peak memory, having seen that everybody gets `mark`. */
async function grade(
  students: string,
  mark: number = 20,
  ...flags: string[]
): Promise<[number, number]> {
  const out = `${students}-grades`;
  let megabytes = 0;
  const taken = await time(() =>
    megabytes = peakMemory(
      MAIN,
      "grade",
      `${folder}/suite`,
      students,
      "--out",
      out,
      ...flags,
    )
  );
  const csv = Deno.readTextFileSync(`${out}/grades.csv`);
  if (
    csv.split(`,${mark},20,marked`).length - 1 !== readdirSync(students).length
  ) throw new Error(csv);
  return [taken, megabytes];
}

async function byHand(students: string, names: string[]): Promise<void> {
  const queue = names.values();
  const inputs = twenty.map(([, text]) => typing(text));
  await Promise.all(
    Array.from({ length: navigator.hardwareConcurrency }, async () => {
      for (const name of queue) {
        const cwd = `${students}/${name}`;
        const sources = readdirSync(cwd);
        await run(["javac", "-d", "out", ...sources], { cwd });
        const main = sources.length > 1
          ? "GamesDriver"
          : "assignment2.GamesDriver";
        for (const input of inputs) {
          await run(["java", "-cp", "out", main], { cwd, input });
        }
      }
    }),
  );
}

const clean = classOf("clean", 50);
const [fifty, fiftyMB] = await grade(clean);
const [slipped] = await grade(classOf("slips", 50, true), 19.5);
Deno.writeTextFileSync(`${clean}/1/Die.java`, "// Changed\n", { append: true });
const [again] = await grade(clean);
reportRatio("A slip for every student / none", [slipped, fifty], "at most", 2);
reportRatio(
  "Marking again, 1 of 50 changed / at first",
  [again, fifty],
  "at most",
  0.2,
);

// The machine's speed drifts, so the sides take turns.
const TURNS = 5;
let [slowly, quickly, openly] = [0, 0, 0];
for (let turn = 0; turn < TURNS; turn++) {
  const own = classOf(`turn-${turn}`, 50);
  quickly += (await grade(own))[0] / TURNS;
  openly += (await grade(own, 20, "--afresh", "--no-sandbox"))[0] / TURNS;
  const share = readdirSync(own).filter((name) => +name % TURNS === turn);
  slowly += await time(() => byHand(own, share));
}
reportRatio(
  "50 Java submissions, javac and a JVM a transcript / grade",
  [slowly, quickly],
  "at least",
  7,
);
reportRatio(
  "Marking those 50, in the sandbox / outside it",
  [quickly, openly],
  "at most",
  1.15,
);
report("Marking those 50, MB", fiftyMB, "at most", 300);
const [fiveHundred, megabytes] = await grade(classOf("large", 500));
reportRatio("500 / 50 submissions", [fiveHundred, fifty], "at most", 11);
report("Marking 500 submissions, MB", megabytes, "at most", 300);
