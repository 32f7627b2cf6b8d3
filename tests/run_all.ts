/**
 * `deno task test`: runs every test and documented example, and the site's
 * tests, which have their own packages. It holds the course
 * code at full coverage, and ends with the real counts.
 *
 * @module
 */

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

const coverage = `${scratch}/coverage`;
const results = [
  test("--doc", `--coverage=${coverage}`, "--coverage-raw-data-only"),
  test("--config=docs/site/deno.json", "docs/site"),
  deno(
    "coverage",
    `--include=^${RegExp.escape(import.meta.resolve("../"))}(games|lib/core)/`,
    "--threshold=100",
    coverage,
  ),
];
Deno.removeSync(scratch, { recursive: true });

const { passed, failed, skipped } = counts;
const skipsFail = skipped > 0 && Boolean(Deno.env.get("CI"));
if (skipsFail) console.log("In CI, a skipped test is a failure.");
console.log(
  `${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}`,
);
Deno.exit(results.includes(false) || skipsFail ? 1 : 0);
