// Whole programs are copied from the built pages, and run outside the checkout.

import assert from "node:assert/strict";
import { cpSync, globSync } from "node:fs";
import { join } from "node:path";
import { decodeHTML } from "entities";
import { run, systemTest, writeFiles } from "../../../tests/support.ts";
import { buildSite } from "../book.ts";
import { read, ROOT } from "../project.ts";

/** Gives the text of the blocks in a language, less each outline of an export. */
function blocksIn(page: string, language: string) {
  const pattern =
    `(?<!</h3>\n)<pre [^>]*data-language="${language}"[^]*?</pre>`;
  return [...Deno.readTextFileSync(page).matchAll(new RegExp(pattern, "g"))]
    .map(([block]) => decodeHTML(block.replace(/<.*?>/g, "")));
}

systemTest("the site's examples", async (folder, t) => {
  const site = `${folder}/site`;
  await buildSite(site);
  const [install, command] = blocksIn(`${site}/docs/api.html`, "sh");
  const project = `${folder}/my-tests`;
  const runExample = (code: string) => {
    writeFiles(project, { "example.ts": code });
    return run(["sh", "-c", command], { cwd: project });
  };

  await t.step("the library installs by the commands given", async () => {
    const clone = `${folder}/clone`;
    const { publish } = JSON.parse(read("deno.json"));
    for (const path of ["deno.json", "deno.lock", ...publish.include]) {
      cpSync(join(ROOT, path), join(clone, path), { recursive: true });
    }
    const { code, err } = await run(["sh", "-ec", install], { cwd: clone });
    assert.equal(code, 0, err);
    Deno.removeSync(clone, { recursive: true });
  });

  // The course's TypeScript is quoted from files, a declaration at a time.
  const examples = globSync(["index.html", "docs/*.html"], { cwd: site })
    .sort().flatMap((page) =>
      blocksIn(`${site}/${page}`, "ts").map((code) => ({ page, code }))
    );
  for (const [index, { page, code }] of examples.entries()) {
    await t.step(`example ${index + 1}, in ${page}, runs`, async () => {
      const ran = await runExample(code);
      assert.equal(ran.code, 0, code + ran.out + ran.err);
    });
  }

  await t.step("an example that is made wrong fails", async () => {
    const { code } = examples.find(({ code }) => code.includes("You win."))!;
    const ran = await runExample(code.replace("You win.", "You lose."));
    assert.equal(ran.code, 1);
    assert.match(ran.out, /printed "win" where "lose" was expected/);
  });

  await t.step("the course's whole Java programs run", async () => {
    const programs = globSync(`${site}/docs/course/*.html`).sort()
      .flatMap((page) => blocksIn(page, "java"))
      .filter((code) => /^public class [^]* void main\(/m.test(code));
    const cwd = `${folder}/java`;
    // The chapter on testing links to the class that it tests.
    const tested = "tests/fixtures/solutions/games-menu/plain/Input.java";
    writeFiles(cwd, { "Input.java": read(tested) });
    let printed = "";
    for (const code of programs) {
      const [, name] = code.match(/^public class (\w+)/m)!;
      writeFiles(cwd, { [`${name}.java`]: code });
      const { code: status, out, err } = await run(
        ["sh", "-c", `javac ${name}.java && java ${name}`],
        { cwd, input: "3\nwood\nyes\n" },
      );
      assert.equal(status, 0, err);
      printed += out;
    }
    assert.match(printed, /That will be \$10\n(ok .*\n)+$/);
  });
}, ["deno", "npm", "javac"]);
