// What the solver says of one program, where the reason matters.

import assert from "node:assert/strict";
import { replayerFor } from "../../lib/dice/dice_solver.ts";
import { parseTranscript } from "../../mod.ts";
import { fake, type World } from "./fake.ts";

const die = (w: World) => w.below(6, "a.py:1") + 1;
const deck = (size: number) => Array.from({ length: size }, (_, n) => n + 1);
const guessing = (w: World, secret: number) => {
  for (const _ of [1, 2]) {
    const guess = Number(w.read("? "));
    w.print(guess < secret ? "up" : guess > secret ? "down" : "yes");
  }
};
const GUESS = "{{hidden 42 in 1..100}}\n? <<41>>\nup\n? <<42>>\nyes";
const SUM = "{{hidden 3 in 1..6}}\n{{hidden 4 in 1..6}}\nTotal 7";
const MISS = "{{hidden miss in miss|hit|hit|hit|hit}}\nYou miss";
const CARDS = "{{52 in 1..52}} {{1 in 1..52}} {{30 in 1..52}}";
const SUITS = "{{Q in J|Q|K}} of {{clubs in hearts|clubs}}";
const PAIRS =
  "{{Q of clubs in J of clubs|Q of clubs|K of clubs|J of hearts|Q of hearts|K of hearts}}";

const PURSE = [2, 4, 1, 3].map((pick, n) =>
  `{{hidden ${pick} in 1..4}}\nPurse ${[10, 1010, 1011, 1111][n]}`
).join("\n");
const purse = (pick: (w: World) => number, rounds = 4) => (w: World) => {
  let total = 0;
  for (const _ of deck(rounds)) w.print(`Purse ${total += 10 ** pick(w)}`);
};
const coin = (w: World) => w.below(2, "a.py:2");
const band = (w: World, ...edges: number[]) => {
  const u = w.fraction("a.py:3");
  return edges.filter((edge) => u >= edge).length;
};
const digits = (w: World) => 10 * w.below(10, "a:1") + w.below(10, "a:2");

function shuffled(
  size: number,
  shuffle: (cards: number[], swap: (a: number, b: number) => void) => void,
) {
  const cards = deck(size);
  shuffle(cards, (a, b) => [cards[a], cards[b]] = [cards[b], cards[a]]);
  return cards.slice(0, 3).join(" ");
}

const PASSES: [string, string, (w: World) => void][] = [
  ["shares of 27, 25, 25 and 23%", PURSE, purse((w) => band(w, .27, .52, .77))],
  [
    "thresholds on no grid",
    PURSE,
    purse((w) => band(w, .2712345, .5031, .749)),
  ],
  [
    "a word by nearly even thresholds",
    "{{c in a|b|c}}",
    (w) => w.print("cab"[band(w, .3412345, .67)]),
  ],
  ["prizes listed from the top", PURSE, purse((w) => 3 - w.below(4, ""))],
  ["two coins, the low one first", PURSE, purse((w) => coin(w) + 2 * coin(w))],
  [
    "two coins with a wasted one between",
    PURSE,
    purse((w) => {
      const [high, , low] = [coin(w), coin(w), coin(w)];
      return 2 * high + low;
    }),
  ],
  ["a secret made of two digits", GUESS, (w) => guessing(w, digits(w) + 1)],
  [
    "a remainder of a hundred",
    "{{6}}",
    (w) => w.print(`${w.integer("") % 100 % 6 + 1}`),
  ],
  [
    "a million cut to six",
    "{{6}}",
    (w) => w.print(`${Math.floor(w.fraction("") * 1e6) % 6 + 1}`),
  ],
  [
    "a raw integer scaled",
    "{{2}}",
    (w) => w.print(`${Math.floor(w.integer("") / 2 ** 31 * 6) + 1}`),
  ],
  ["a die counted from the top", "{{2}}", (w) => w.print(`${7 - die(w)}`)],
  [
    "a secret counted from the top",
    GUESS,
    (w) => guessing(w, 100 - w.below(100, "")),
  ],
  ["a face with a sentence and no number", "You threw {{4}}", (w) => {
    const face = die(w);
    w.print(face === 1 ? "Bust!" : `You threw ${face}`);
  }],
  [
    "a released hidden pick, in another order",
    "{{hidden 1 in 1..3}}\n? <<1>>\nI chose rock",
    (w) => {
      const word = ["paper", "scissors", "rock"][w.below(3, "")];
      w.read("? ");
      w.print(`I chose ${word}`);
    },
  ],
  [
    "a chance from the other end",
    MISS,
    (w) => w.print(w.below(100, "") >= 80 ? "You miss" : "You hit"),
  ],
  ["one card for a rank and a suit", SUITS, (w) => {
    const card = w.below(6, "");
    w.print(`${"JQK"[card % 3]} of ${card < 3 ? "clubs" : "hearts"}`);
  }],
  [
    "a rank and a suit for one card",
    PAIRS,
    (w) =>
      w.print(
        `${"KJQ"[w.below(3, "")]} of ${["hearts", "clubs"][w.below(2, "")]}`,
      ),
  ],
  [
    "a sample from a billion",
    "{{7 in 0..999999999}}",
    (w) => w.print(`${w.below(1e9, "")}`),
  ],
  [
    "a thousand swaps",
    CARDS,
    (w) =>
      w.print(
        shuffled(52, (_, swap) =>
          deck(1000).forEach(() =>
            swap(w.integer("a:1") % 52, w.integer("a:2") % 52)
          )),
      ),
  ],
  [
    "a shuffle from the inside out",
    CARDS,
    (w) =>
      w.print(
        shuffled(52, (_, swap) =>
          deck(51).forEach((n) => swap(n, w.below(n + 1, "")))),
      ),
  ],
  ["a sort by drawn keys", CARDS, (w) => {
    const keys = deck(52).map(() => w.fraction(""));
    w.print(
      shuffled(52, (cards) => cards.sort((a, b) => keys[a - 1] - keys[b - 1])),
    );
  }],
  [
    "cards taken out between questions",
    "{{3 in 1..9}}\n<<>>\n{{9 in 1..9}}",
    (w) => {
      const cards = deck(9);
      w.print(`${cards.splice(w.below(9, ""), 1)}`);
      w.read("");
      w.print(`${cards.splice(w.below(8, ""), 1)}`);
    },
  ],
  [
    "numbers drawn until they differ",
    "{{2 in 1..9}} {{5 in 1..9}} {{9 in 1..9}}",
    (w) => {
      const numbers = new Set<number>();
      while (numbers.size < 3) numbers.add(w.below(9, "") + 1);
      w.print([...numbers].sort().join(" "));
    },
  ],
  [
    "names dealt to two teams by turns",
    `${"ADFBEC".replace(/./g, "{{$& in A|B|C|D|E|F}} ")}`,
    (w) => {
      const left = [..."ABCDEF"];
      const dealt = deck(6).map(() =>
        left.splice(w.below(left.length, ""), 1)[0]
      );
      w.print([0, 2, 4, 1, 3, 5].map((n) => dealt[n]).join(" "));
    },
  ],
  [
    "a door drawn until it may be opened",
    "{{hidden 1 in 1..3}}\n<<1>>\nOpens {{3 in 2..3}}\nCar 1",
    (w) => {
      const [car, pick] = [w.integer("") % 3 + 1, Number(w.read(""))];
      let door;
      do door = w.integer("") % 3 + 1; while (door === pick || door === car);
      w.print(`Opens ${door}\nCar ${car}`);
    },
  ],
  [
    "one hidden draw for a row and a column",
    "{{hidden 5 in 1..5}}\n{{hidden 4 in 1..5}}\nShip at E4",
    (w) => {
      const cell = w.below(25, "");
      w.print(`Ship at ${"ABCDE"[cell % 5]}${Math.floor(cell / 5) + 1}`);
    },
  ],
  [
    "a scramble of a word from another list",
    "{{hidden 1 in 1..2}}\n{{t in c|a|t}}{{c in c|a|t}}{{a in c|a|t}}",
    (w) =>
      w.print(
        w.sample([...["dog", "cat"][w.below(2, "a:1")]], 3, "a:2").join(""),
      ),
  ],
  [
    "a price, with no marks",
    "---\nchance: any\n---\nMilk $9.07",
    (w) => w.print(`Milk $${(1 + w.fraction("") * 9).toFixed(2)}`),
  ],
  [
    "a draw that is made again until it has five digits",
    "{{10000 in 10000..99999}}",
    (w) => {
      let number = 0;
      while (number < 10000) number = Math.floor(w.fraction("") * 100000);
      w.print(`${number}`);
    },
  ],
  [
    "five alike, with no marks",
    "---\nchance: any\n---\nFive alike!",
    (w) =>
      w.print(
        new Set(deck(5).map(() => die(w))).size === 1 ? "Five alike!" : "No",
      ),
  ],
];

for (const [name, text, main] of PASSES) {
  Deno.test(`passes: ${name}`, async () => {
    assert.equal(
      (await replayerFor(fake(main))(parseTranscript(text), []))?.cause,
      undefined,
    );
  });
}

const FAILS: [string, string, (w: World) => void, string, RegExp][] = [
  [
    "thresholds that are far out",
    PURSE,
    purse((w) => band(w, .1234, .5, .75)),
    "wrong-range",
    /shares 12%, 38%, 25%, 25%/,
  ],
  [
    "a shown value by thresholds that are far out",
    "{{3 in 1..4}}",
    (w) => w.print(`${band(w, .1234, .5, .75) + 1}`),
    "wrong-range",
    /1 \(12%\), 2 \(38%\)/,
  ],
  [
    "uneven prizes that have all moved by one",
    "{{hidden 2 in 1..6}}\nWon 4\n{{hidden 4 in 1..6}}\nWon 16",
    (w) => deck(2).forEach(() => w.print(`Won ${(die(w) - 1) ** 2}`)),
    "different-output",
    /"1" where "4"/,
  ],
  [
    "a secret of two digits, from 0",
    GUESS,
    (w) => guessing(w, digits(w)),
    "different-output",
    /"yes" where "up"/,
  ],
  [
    "a round too many",
    PURSE,
    purse((w) => w.below(4, ""), 5),
    "extra-output",
    /loop ran once more/,
  ],
  [
    "three rounds too many",
    PURSE,
    purse((w) => w.below(4, ""), 7),
    "extra-output",
    /loop ran 3 times more/,
  ],
  [
    "rounding",
    "{{3}}",
    (w) => w.print(`${Math.round(w.fraction("a.js:7") * 5) + 1}`),
    "wrong-range",
    /^The draw at a.js:7 is loaded: it gives 1 \(10%\), 2 \(20%\), 3 \(20%\), 4 \(20%\), 5 \(20%\), 6 \(10%\), but/,
  ],
  [
    "rounding a wide range",
    "{{500 in 1..1000}}",
    (w) => w.print(`${Math.round(w.fraction("") * 999) + 1}`),
    "wrong-range",
    /is loaded: it gives 1 \(0.05%\)/,
  ],
  [
    "one face twice as likely",
    "{{3}}",
    (w) => w.print(`${Math.max(1, w.below(7, ""))}`),
    "wrong-range",
    /1 \(29%\)/,
  ],
  [
    "one face a little rare",
    "{{3}}",
    (w) => w.print(`${w.below(23, "") % 6 + 1}`),
    "wrong-range",
    /6 \(13%\)/,
  ],
  [
    "the top of a billion",
    "{{7 in 1..1000000000}}",
    (w) => w.print(`${w.below(999_999_999, "") + 1}`),
    "wrong-range",
    /runs from 1 to 999999999,/,
  ],
  [
    "a wide range one too long",
    "{{500 in 1..1000}}",
    (w) => w.print(`${w.below(1001, "") + 1}`),
    "wrong-range",
    /runs from 1 to 1001,/,
  ],
  [
    "a wide range one short below",
    "{{500 in 1..1000}}",
    (w) => w.print(`${w.below(999, "") + 2}`),
    "wrong-range",
    /runs from 2 to 1000,/,
  ],
  [
    "a wrong sum whose dice could cancel out",
    "{{hidden 2 in 1..6}}\n{{hidden 6 in 1..6}}\nTotal 8",
    (w) => {
      const [, , a, b] = deck(4).map(() => die(w));
      w.print(`Total ${a + b + 1}`);
    },
    "different-output",
    /"9" where "8"/,
  ],
  [
    "the second die short, after a 6",
    "{{6}} {{3}}",
    (w) => w.print(`${die(w)} ${w.below(5, "a.py:1") + 1}`),
    "wrong-range",
    /never gives 6/,
  ],
  [
    "the second of two fractions on one line short",
    "{{2}} and then {{1}}",
    (w) =>
      w.print(
        [6, 5].map((sides) => Math.floor(w.fraction("a:1") * sides) + 1).join(
          " and then ",
        ),
      ),
    "wrong-range",
    /never gives 6/,
  ],
  [
    "a face that crashes",
    "{{3}}",
    (w) => w.print(deck(6)[w.below(7, "")].toFixed()),
    "wrong-range",
    /can make the program crash/,
  ],
  [
    "a word too many",
    "{{a in a|b}}",
    (w) => w.print("abc"[w.below(3, "")]),
    "wrong-range",
    /can give "c"/,
  ],
  [
    "one draw for two dice",
    SUM,
    (w) => w.print(`Total ${w.below(11, "") + 2}`),
    "wrong-range",
    /one of 11 values, but 1..6 has 6. The program makes 1 such draw where 2 belong/,
  ],
  [
    "dice from 0 in a sum",
    SUM,
    (w) => w.print(`Total ${die(w) + die(w) - 2}`),
    "different-output",
    /"5" where "7"/,
  ],
  [
    "a third die in a sum",
    SUM,
    (w) => w.print(`Total ${die(w) + die(w) + die(w)}`),
    "different-output",
    /where "7"/,
  ],
  [
    "a secret from 0",
    GUESS,
    (w) => guessing(w, w.below(100, "")),
    "different-output",
    /"yes" where "up"/,
  ],
  [
    "a secret from half the range",
    GUESS,
    (w) => guessing(w, w.below(50, "") + 1),
    "wrong-range",
    /one of 50 values/,
  ],
  [
    "a secret that is below every guess",
    GUESS,
    (w) => guessing(w, w.below(10, "") + 1),
    "wrong-range",
    /one of 10 values/,
  ],
  [
    "a chance that is too great",
    MISS,
    (w) => w.print(w.fraction("") < 0.4 ? "You miss" : "You hit"),
    "wrong-range",
    /40% of the time, but it should be 20%/,
  ],
  [
    "a draw that is ignored",
    "{{3}}",
    (w) => w.print(`${die(w) && 3}`),
    "draws-left-over",
    /is 3 whatever/,
  ],
  [
    "a die shown twice beside a wasted one",
    "{{6}} {{6}}",
    (w) => w.print(`${[die(w), die(w)][0]} `.repeat(2)),
    "draws-left-over",
    /shown twice/,
  ],
  [
    "a kept die thrown again in a sorted hand",
    "{{2}} {{4}} {{5}}\n<<1>>\n{{1}} 4 5",
    (w) => {
      for (const _ of [1, 2]) {
        w.print([die(w), die(w), die(w)].sort().join(" "));
        if (_ === 1) w.read("");
      }
    },
    "different-output",
    /expected/,
  ],
  [
    "a wrong total, with no marks",
    "---\nchance: any\n---\n3 + 4 = 7",
    (w) => {
      const [a, b] = [die(w), die(w)];
      w.print(`${a} + ${b} = ${a * b}`);
    },
    "different-output",
    /"12" where "7"/,
  ],
  [
    "a total out of reach is no proof",
    "---\nchance: any\n---\nTotal 100",
    (w) => w.print(`Total ${deck(8).reduce((sum) => sum + die(w), 0)}`),
    "not-lined-up",
    /others might/,
  ],
  [
    "a count of runs in place of a draw",
    "{{3}}",
    (() => {
      let runs = 0;
      return (w: World) => w.print(`${die(w) && runs++ % 2 + 1}`);
    })(),
    "not-lined-up",
    /something else each time/,
  ],
];

for (const [name, text, main, kind, cause] of FAILS) {
  Deno.test(`fails: ${name}`, async () => {
    const failure = await replayerFor(fake(main))(parseTranscript(text), []);
    assert.match(failure?.cause ?? "It passed.", cause);
    assert.equal(failure?.kind, kind);
  });
}

Deno.test("nothing that follows from the first difference is told", async () => {
  const program = fake((w) => {
    w.print(`Threw  ${die(w)}`);
    w.print("Something else");
    throw new Error("Later");
  });
  const failure = await replayerFor(program)(
    parseTranscript("Threw {{4}}\nBye"),
    [],
  );
  assert.match(failure!.cause, /spacing/);
  assert.deepEqual([failure!.rest, failure!.notes, failure!.errors], [
    [],
    [],
    [],
  ]);
});

Deno.test("coins that do not make four even ways are no one of four", async () => {
  for (
    const pick of [
      (w: World) => coin(w) + coin(w) + coin(w),
      (w: World) => 2 * band(w, 0.3) + coin(w),
    ]
  ) {
    assert.ok(await replayerFor(fake(purse(pick)))(parseTranscript(PURSE), []));
  }
});

Deno.test("a kept die that is thrown again is no extra round", async () => {
  const program = fake((w) => {
    for (const _ of deck(3)) w.print(`Die ${die(w)}`);
  });
  const text = "Die {{2}}\nDie {{5}}\nDie 5";
  const failure = await replayerFor(program)(parseTranscript(text), []);
  assert.equal(failure?.clue, "stray-draw");
});
