// Replays a solution's growth: after each step, the feedback names the next.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { GAMES } from "../../games/extras/games.ts";
import { loadStarters } from "../../games/extras/starters.ts";
import { edited } from "../../lib/starter/edit.ts";
import { parseModule } from "../../lib/starter/syntax.ts";
import {
  cli,
  cliCommand,
  deno,
  ROOT,
  systemTest,
  writeFiles,
} from "../support.ts";
import { terminalTest } from "../terminal/pty.ts";

const PLAIN = `${ROOT}/tests/fixtures/solutions/games-menu/plain`;

function change(path: string, from: string | RegExp, to: string) {
  const text = Deno.readTextFileSync(path);
  assert.notEqual(text.replace(from, to), text, `${path} lacks ${from}`);
  Deno.writeTextFileSync(path, text.replace(from, to));
}

/** Gives what plain `loaded-dice` says, which must be only a few lines. */
async function told(cwd: string, ...args: string[]) {
  const { out, err } = await cli(args, { cwd });
  assert.equal(err, "");
  assert.ok(out.split("\n").length <= 21, out);
  return out;
}

for (const task of Object.keys(GAMES)) {
  systemTest(
    `TypeScript ${task} is written a function at a time`,
    async (cwd) => {
      await cli(["start", task, "."], { cwd });
      const { modules, reused } = (await loadStarters())[task];
      const models: Record<string, string> = { ...modules, ...reused };
      let [written, reached] = [0, 0];
      while (true) {
        const { out, err } = await deno([
          "run",
          `${task}_test.ts`,
          "--progress",
        ], { cwd });
        assert.equal(err, "");
        const { done, steps, setback } = JSON.parse(out);
        assert.ok(done >= reached);
        reached = done;
        if (!setback) return assert.ok(done === steps.length && written > 3);
        assert.ok(setback.unwritten, setback.message);

        // The place that is named is in the function that is named.
        const [file, line] = setback.place.split(":");
        const own = Deno.readTextFileSync(`${cwd}/${file}`);
        const at = own.split("\n").slice(0, line).join("\n").length - 1;
        const stub = parseModule(own).declarations
          .findLast(({ start, end }) => start <= at && at <= end)!;
        if (stub.body) {
          assert.equal(
            setback.unwritten,
            `${stub.name} in ${file}`,
          );
        }
        const { start, end } = parseModule(models[file]).declarations
          .find(({ name }) => name === stub.name)!;
        writeFiles(cwd, {
          [file]: edited(own, [[stub, models[file].slice(start, end)]]),
        });
        written++;
      }
    },
  );
}

const UNWRITTEN = /throw new Unsupp.*/;

const MENU_LOOP = `String c;
  do {
    displayMenu();
    c = keyboard.nextLine().trim().toUpperCase();
    // The games
  } while (!c.equals("Q"));`;

const CHOICES = `if (c.equals("E")) elimination();
  else if (c.equals("C")) calculator21();
  else if (c.equals("G")) crag();
  else if (c.equals("Y")) yacht();
  else if (!c.equals("Q")) System.out.println("No such game");`;

const FIRST_THROW = `System.out.println("Playing Calculator 21");
  Die a = new Die(1), b = new Die(1);
  int total = 0, moves = 0;
  do {
    a.roll(); b.roll();
    System.out.println("You threw " + a.getFaceValue() + " and " + b.getFaceValue());
  } while (false);`;

const MOVES = `String line = keyboard.nextLine().replace(" ", "");
    total += Integer.parseInt(line);
    moves++;
    System.out.println(line.charAt(0) + " " + line.substring(1) + " = " + total);
  } while (total != 21);
  System.out.println("You Win!\\nIt took you " + moves + " moves");`;

const REFUSALS =
  `while (!line.matches("[-+][" + a.getFaceValue() + b.getFaceValue() + "]")) {
    System.out.println("No.");
    line = keyboard.nextLine().replace(" ", "");
  }
  $&`;

systemTest("Java Calculator 21 is written a step at a time", async (cwd) => {
  await cli(["start", "calculator21", ".", "--language", "java"], { cwd });
  const [driver, die, game] = ["GamesDriver", "Die", "Calculator21"]
    .map((name) => `${cwd}/${name}.java`);
  const says = async (pattern: RegExp, ...args: string[]) =>
    assert.match(await told(cwd, ...args), pattern);
  /** Makes a mistake, and then puts it right. */
  const blames = async (
    path: string,
    from: string,
    to: string,
    pattern: RegExp,
  ) => {
    change(path, from, to);
    await says(pattern);
    // The marker's own report says the same.
    const { out } = await cli(["check", "--all"], { cwd });
    assert.match(out, pattern);
    change(path, to, from);
  };

  await says(/0 of 6 steps[^]*▸ 1\. Show the menu[^]*write runMenu/);
  change(driver, UNWRITTEN, MENU_LOOP);
  await says(/▸ 1\.[^]*write displayMenu\. It is at GamesDriver\.java:\d+/);
  // The starter's own comment has the words to print.
  const [, menu] = Deno.readTextFileSync(driver).match(
    /<pre>\n([^]*?)\n.*<\/pre>/,
  )!;
  change(
    driver,
    UNWRITTEN,
    `System.out.print(${JSON.stringify(`${menu.replace(/^ +\* ?/gm, "")} `)});`,
  );
  await says(/✓ 1\..*\n▸ 2\. Refuse/);
  change(driver, "// The games", CHOICES);
  change(driver, 'if (c.equals("E"))', 'if (c.equals("E") && 1 / 0 > 0)');
  await says(/▸ 2\.[^]*crashed at GamesDriver/);
  change(driver, " && 1 / 0 > 0", "");
  await says(/▸ 3\. Write the Die[^]*Die\.java:5/);
  cpSync(`${PLAIN}/Die.java`, die);
  change(die, "this.faceValue =", "faceValue =");
  await says(/▸ 3\.[^]*cause, at Die.java:6:\n.*\n.*this\./);
  cpSync(`${PLAIN}/Die.java`, die);
  change(die, "faceValue = (int)", "int faceValue = (int)");
  await says(/▸ 3\.[^]*cause, at Die.java:14:\n.*\n.*new variable/);
  cpSync(`${PLAIN}/Die.java`, die);
  await says(/▸ 4\. Throw[^]*make calculator21\(\) play the game.*GamesDriver/);

  // A game that is half written does not undo the menu's steps.
  change(
    driver,
    /System.*"Calculator 21 is.*/,
    "new Calculator21(keyboard).play();",
  );
  await says(/▸ 4\.[^]*write play\. It is at Calculator21\.java:22/);
  change(game, UNWRITTEN, FIRST_THROW);
  await says(/▸ 4\.[^]*too soon, after Calculator21\.java:27/);
  await blames(
    driver,
    'c.equals("C")',
    'c == "C"',
    /cause, at GamesDriver.*\n.*c == "C"/,
  );
  await blames(
    die,
    "(Math.random() * 6)",
    "Math.random() * 6",
    /cause, at Die\.java:14/,
  );

  change(game, "} while (false);", MOVES);
  await says(/▸ 5\. Ignore/);
  await says(/▸ 5\.[^]*add --all\.\n1 passed, 5 failed/, "check");
  await says(/▸ 5\./, "check", "games-menu/calculator21", "--program", ".");
  change(game, "total += ", REFUSALS);
  await says(/▸ 6\. Offer a new game/);
  change(
    driver,
    "new Calculator21(keyboard).play();",
    `do { $&
    System.out.println("Would you like to play a new game?\\n[N]ew game\\n[Q]uit");
  } while (keyboard.nextLine().equalsIgnoreCase("n"));`,
  );
  await says(/6 of 6 steps[^]*Every step is done/);
  await says(/Calculator 21: 17.5 of 17.5/, "check");

  // The methods that the classes' runs call are the student's to rename.
  for (const path of [die, game]) change(path, /getFaceValue/g, "face");
  await says(/Every step is done/);
  change(game, "moves++;", "moves++");
  await says(/does not run yet[^]*Calculator21\.java:\d+/);
}, ["javac"]);

systemTest(
  "the menu's Java starter leads through all five tasks",
  async (cwd) => {
    await cli(["start", "menu", ".", "--language", "java"], { cwd });
    const files = [
      "GamesDriver Input",
      "Elimination",
      "Die",
      "Calculator21",
      "CragGame CragCard",
      "YachtGame YachtCard",
    ];
    const next = [
      /▸ 3\. Pick/,
      /▸ 6\. Write the Die/,
      /▸ 7\. Throw/,
      /▸ 10\. Play/,
      /▸ 16\. Play/,
      /19 of 19/,
    ];
    for (const [n, names] of files.entries()) {
      for (const name of names.split(" ")) {
        cpSync(
          `${PLAIN}/${name}.java`,
          `${cwd}/${name}.java`,
        );
      }
      assert.match(await told(cwd), next[n]);
      if (n > 0) continue;
      assert.match(await told(cwd, "learn", "yacht"), /2 of 7 steps/);
      assert.match(await told(cwd, "check"), /▸ 3\./);
      const { code, err } = await cli(["learn", "horses"], { cwd });
      assert.deepEqual([code, err.split(".")[0]], [
        2,
        "This folder is not for horses",
      ]);
    }
  },
  ["javac"],
);

systemTest(
  "Elimination's usual omissions are told as what they are",
  async (cwd) => {
    await cli(["start", "elimination", ".", "--language", "java"], { cwd });
    const path = `${cwd}/Elimination.java`;
    cpSync(PLAIN, cwd, { recursive: true });
    change(path, /.*You Lose.*/, "");
    assert.match(
      await told(cwd),
      /▸ 5\.[^]*left out a message[^]*any words but "You Win!"/,
    );
    // That is one fault, which costs a quarter of 17.5.
    assert.match(
      (await cli(["check", "--all"], { cwd })).out,
      /Elimination: 13.12 of/,
    );

    cpSync(PLAIN, cwd, { recursive: true });
    change(`${cwd}/Input.java`, "length() > 2", "length() > 9");
    change(
      `${cwd}/Input.java`,
      "!Character.isDigit(digits.charAt(i))",
      "false",
    );
    assert.match(await told(cwd), /▸ 4\.[^]*cause: .*"- 100"/);
  },
  ["javac"],
);

systemTest("a Python starter has the same steps", async (cwd) => {
  await cli(["start", "crag", ".", "--language", "python"], { cwd });
  assert.match(
    await told(cwd),
    /0 of 8 steps[^]*write main\. It is at games_driver\.py/,
  );
  const [, menu] = Deno.readTextFileSync(`${cwd}/README.md`).match(
    /( {4}\*[^]*game:)/,
  )!;
  change(
    `${cwd}/games_driver.py`,
    /raise .*/,
    `while input(${
      JSON.stringify(`${menu.replace(/^ {4}/gm, "")} `)
    }).upper() != "Q": pass`,
  );
  assert.match(await told(cwd), /✓ 1\..*\n▸ 2\./);
}, ["python3"]);

terminalTest("the loop offers hints, and moves on at a save", [
  "sh",
  "-c",
  `"$@" start elimination mine && cd mine && "$@"; echo status $?; read x`,
  "sh",
  ...cliCommand(),
], async ({ press, folder }) => {
  const path = `${folder}/mine/elimination.ts`;
  await press("", /0 of \d+ steps[^]*write parseStep[^]*H: hint/);
  await press("h", /Hint 1 of \d: If you take off/);
  assert.doesNotMatch(await press("h", /Hint 2 of/), /Hint 1/);
  change(path, /throw todo\("parseStep.*/, "return 3;");
  await press("", /does not run yet[^]*not assignable[^]*elimination\.ts:\d+/);
  change(path, "return 3;", 'return { operator: "/", operand: 41 };');
  await press("", /"- 05", 410\) gave[^]*Hint 2 of/);

  cpSync(`${ROOT}/games/elimination.ts`, path);
  change(path, "wholeNumber(digits", '(digits === "-5" ? -5 : NaN) || $&');
  const screen = await press(
    "",
    /took "- -5"[^]*- -5 = 20585[^]*function parseStep[^]*M: more/,
  );
  assert.doesNotMatch(screen, /Hint|showResult/);
  await press("m", /Any key goes/);
  await press("Space", /So far:|M: more/);
  change(path, /\(digits === .*?\|\| /, "");
  await press("", /Every step is done.\n.*start calculator21/);
  await press("l", /✓ 1\. Write parseStep/);
  await press("C-c", /status 130/);
}, []);
