/**
 * Runs one of the two tiers of tests, and ends with its real counts.
 *
 * - `deno task test` runs the documented examples and every file that is not in
 *   `SLOW`, and holds the course code at full coverage.
 * - `deno task test:all` runs the rest: `SLOW`, and the site's tests, which have
 *   their own packages.
 *
 * @module
 */

import config from "../deno.json" with { type: "json" };

/**
 * Files and folders that are slow, or must run alone. The quick tier's files run
 * side by side in one process, so they may not set its environment.
 */
const SLOW = [
  "tests/authoring/strengthen_test.ts",
  "tests/authoring/update_test.ts",
  "tests/authoring/worked_example_test.ts",
  "tests/cli/autograder_test.ts",
  "tests/cli/failures_test.ts",
  "tests/cli/growth_test.ts",
  "tests/cli/install_test.ts",
  "tests/cli/java_starter_test.ts",
  "tests/cli/record_from_test.ts",
  "tests/cli/record_test.ts",
  "tests/cli/start_test.ts",
  "tests/cli/starter_bugs_test.ts",
  "tests/marking/requires_test.ts",
  "tests/machines_test.ts",
  "tests/programs",
  "tests/terminal/pty_test.ts",
  "tests/terminal/suspend_test.ts",
];

const scratch = Deno.makeTempDirSync();
const counts = { passed: 0, failed: 0, skipped: 0 };

function deno(...args: string[]): boolean {
  return new Deno.Command(Deno.execPath(), {
    args,
    stdout: "inherit",
    stderr: "inherit",
  }).outputSync().success;
}

function test(...args: string[]): boolean {
  const report = `${scratch}/report.xml`;
  Deno.writeTextFileSync(report, "");
  const success = deno("test", "-A", `--junit-path=${report}`, ...args);
  for (
    const each of Deno.readTextFileSync(report).split("<testcase").slice(1)
  ) {
    if (/<(failure|error)/.test(each)) counts.failed++;
    else if (each.includes("<skipped")) counts.skipped++;
    else counts.passed++;
  }
  return success;
}

function quickTier(): boolean[] {
  const coverage = `${scratch}/coverage`;
  return [
    test(
      "--doc",
      "--parallel",
      // The flag takes the place of the configuration's list.
      `--ignore=${[...config.test.exclude, ...SLOW]}`,
      `--coverage=${coverage}`,
      "--coverage-raw-data-only",
    ),
    deno(
      "coverage",
      `--include=^${
        RegExp.escape(import.meta.resolve("../"))
      }(games|lib/core)/`,
      "--threshold=100",
      coverage,
    ),
  ];
}

function slowTier(): boolean[] {
  return [test(...SLOW), test("--config=docs/site/deno.json", "docs/site")];
}

const results = Deno.args.includes("--slow") ? slowTier() : quickTier();
Deno.removeSync(scratch, { recursive: true });

const { passed, failed, skipped } = counts;
const skipsFail = skipped > 0 && Boolean(Deno.env.get("CI"));
if (skipsFail) console.log("In CI, a skipped test is a failure.");
console.log(
  `${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}`,
);
Deno.exit(results.includes(false) || skipsFail ? 1 : 0);
