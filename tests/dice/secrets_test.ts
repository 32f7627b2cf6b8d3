// Secrets that show only through their joint effect, drawn in each usual way.

import assert from "node:assert/strict";
import { record } from "../../lib/authoring/record/record.ts";
import { replayerFor } from "../../lib/dice/dice_solver.ts";
import { parseTranscript } from "../../mod.ts";
import { fake, type World } from "./fake.ts";

type Main = (w: World) => void;
type Secret = (w: World) => number[];

const times = <T>(length: number, make: () => T) =>
  Array.from({ length }, make);
const replay = (text: string, main: Main) =>
  replayerFor(fake(main))(parseTranscript(text), []);
const hidden = (range: string, ...values: number[]) =>
  values.map((value) => `{{hidden ${value} in ${range}}}\n`).join("");
const said = (pairs: string[][]) =>
  pairs.map(([typed, reply]) => `? <<${typed}>>\n${reply}`).join("\n");

// Ships at (1, 4) and (5, 3). Each reply is the distance to the nearer.
const SHOTS = said([
  ["3 3", "2 away"],
  ["1 1", "3 away"],
  ["5 5", "2 away"],
  ["2 5", "2 away"],
  ["5 3", "Hit"],
]);
const ships = (secret: Secret, slip = 0): Main => (w) => {
  const [a, b, c, d] = secret(w).map((each) => each + 1);
  times(5, () => {
    const [row, column] = w.read("? ").split(" ").map(Number);
    const away = Math.min(
      Math.abs(row - a) + Math.abs(column - b),
      Math.abs(row - c) + Math.abs(column - d),
    );
    w.print(away ? `${away + slip} away` : "Hit");
  });
};
const square = (n: number) => [n % 5, Math.floor(n / 5)];
const SHIPS: Record<string, Secret> = {
  "rows before columns": (w) => {
    const [a, c, b, d] = times(4, () => w.below(5, "s:1"));
    return [a, b, c, d];
  },
  "fractions, from the back": (w) =>
    times(4, () => Math.floor(w.fraction("s:1") * 5)).reverse(),
  "a square at a time": (w) =>
    times(2, () => w.below(25, "s:1")).flatMap(square),
  "a sample of squares": (w) =>
    w.sample([...Array(25).keys()], 2, "s:1").flatMap(square),
  "0 to 5, and again on 0": (w) =>
    times(4, () => {
      let value = w.below(6, "s:1");
      while (value === 0) value = w.below(6, "s:2");
      return value - 1;
    }),
};
const SHIP_TAGS = {
  "rows and columns": hidden("1..5", 1, 4, 5, 3),
  "squares": hidden("1..25", 4, 23),
};

for (const [tags, head] of Object.entries(SHIP_TAGS)) {
  for (const [name, secret] of Object.entries(SHIPS)) {
    Deno.test(`ships tagged as ${tags} pass with ${name}`, async () => {
      const failure = await replay(head + SHOTS, ships(secret));
      assert.equal(failure?.cause, undefined);
    });
  }
}

Deno.test("a distance that no ships can explain is the program's fault", async () => {
  const text = SHIP_TAGS["rows and columns"] + SHOTS;
  const failure = await replay(text, ships(SHIPS["rows before columns"], 5));
  assert.deepEqual([failure?.kind, failure?.line], ["different-output", 6]);
});

// The secret is 760.
const BULLS = hidden("0..9", 7, 6, 0) + said([
  ["123", "0 bulls, 0 cows"],
  ["456", "0 bulls, 1 cows"],
  ["790", "2 bulls, 0 cows"],
  ["867", "1 bulls, 1 cows"],
]);
const bulls = (secret: Secret): Main => (w) => {
  const digits = secret(w);
  times(4, () => {
    const guess = [...w.read("? ")].map(Number);
    const right = guess.filter((each, n) => each === digits[n]).length;
    const present = guess.filter((each) => digits.includes(each)).length;
    w.print(`${right} bulls, ${present - right} cows`);
  });
};
const apart = (digit: (w: World) => number): Secret => (w) => {
  const digits = new Set<number>();
  while (digits.size < 3) digits.add(digit(w));
  return [...digits];
};
const fromLeft = (pick: (w: World, size: number) => number): Secret => (w) => {
  const left = [...Array(10).keys()];
  return times(3, () => left.splice(pick(w, left.length), 1)[0]);
};
const DIGITS: Record<string, Secret> = {
  "drawn again on a repeat": apart((w) => w.integer("b:1") % 10),
  "picked from what is left, from the back": (w) =>
    fromLeft((w, size) => w.below(size, "b:1"))(w).reverse(),
  "scaled to what is left": fromLeft((w, size) =>
    Math.floor(w.fraction("b:1") * size)
  ),
  "cut from one number": (w) => {
    while (true) {
      const digits = [...`${1000 + w.below(1000, "b:1")}`.slice(1)];
      if (new Set(digits).size === 3) return digits.map(Number);
    }
  },
};

for (const [name, secret] of Object.entries(DIGITS)) {
  Deno.test(`three different digits may be ${name}`, async () => {
    assert.equal((await replay(BULLS, bulls(secret)))?.cause, undefined);
  });
}

for (const size of [9, 11]) {
  Deno.test(`different digits from ${size} values are a wrong range`, async () => {
    const failure = await replay(BULLS, bulls(apart((w) => w.below(size, ""))));
    assert.equal(failure?.kind, "wrong-range");
  });
}

Deno.test("a code with too many ways to try is left to a person", async () => {
  // This program's digits are listed in an order of its own.
  const text = hidden("0..9", 1, 2, 3, 4, 5) +
    said([["12345", "5 right"], ["12000", "2 right"]]);
  const failure = await replay(text, (w) => {
    const code = times(5, () => "3759104826"[w.below(10, "c:1")]);
    times(2, () => {
      const guess = w.read("? ");
      w.print(`${code.filter((each, n) => each === guess[n]).length} right`);
    });
  });
  assert.equal(failure?.kind, failure && "not-lined-up");
});

// The treasure is at 10, and the trap at 9.
const PATH = hidden("1..12", 10, 9) +
  said([["3", "Cold"], ["9", "Trap"], ["8", "Warm"], ["10", "Found"]]);
const path = (secret: Secret): Main => (w) => {
  const [treasure, trap] = secret(w).map((each) => each + 1);
  times(4, () => {
    const guess = +w.read("? ");
    const away = Math.abs(guess - treasure);
    w.print(
      guess === trap ? "Trap" : away > 2 ? "Cold" : away ? "Warm" : "Found",
    );
  });
};
const PLACES: Record<string, Secret> = {
  "the second steps over the first": (w) => {
    const [first, second] = [w.below(12, "p:1"), w.below(11, "p:2")];
    return [first, second + +(second >= first)];
  },
  "both are drawn again on a clash": (w) => {
    while (true) {
      const both = ["p:1", "p:2"].map((site) =>
        Math.floor(w.fraction(site) * 12)
      );
      if (both[0] !== both[1]) return both;
    }
  },
};

for (const [name, secret] of Object.entries(PLACES)) {
  Deno.test(`two different places pass if ${name}`, async () => {
    assert.equal((await replay(PATH, path(secret)))?.cause, undefined);
  });
}

Deno.test("a wrong hint is not blamed on a second place that is drawn from what is left", async () => {
  const text = hidden("1..12", 10, 9) + said([["5", "Cold"], ["10", "Found"]]);
  const failure = await replay(text, (w) => {
    const [treasure, trap] = PLACES["the second steps over the first"](w);
    times(2, () => {
      const guess = +w.read("? ") - 1;
      w.print(
        guess === treasure
          ? "Found"
          : guess === trap && guess < 3
          ? "Trap"
          : "Warm",
      );
    });
  });
  assert.deepEqual([failure?.kind, failure?.line], ["different-output", 4]);
});

Deno.test("a sum's second die does not pass for a card if it is one short", async () => {
  const failure = await replay(
    `${hidden("1..20", 2, 9)}Sum 11`,
    (w) => w.print(`Sum ${w.below(20, "s:1") + w.below(19, "s:2") + 2}`),
  );
  assert.match(failure!.cause, /chooses one of 19 values/);
});

Deno.test("a mine that the sample run never met is no stray draw for sure", async () => {
  const failure = await replay(`${hidden("1..16", 14)}? <<4 2>>\nBoom`, (w) => {
    const mine = () =>
      times(2, () => Math.floor(w.fraction("m:1") * 4) + 1).join(" ");
    w.print(times(2, mine).includes(w.read("? ")) ? "Boom" : "Safe");
  });
  assert.equal(failure?.kind, failure && "not-lined-up");
});

Deno.test("a hidden card, and one that is shown later, may be dealt first", async () => {
  const text = `${
    hidden("1..13", 7)
  }You {{1 in 1..13}}, dealer {{6 in 1..13}}\n? <<>>\nDealer has 13`;
  const dealing = (size: number): Main => (w) => {
    const deck = [...Array(size).keys()].map((n) => n + 1);
    const [hole, shown, own] = times(
      3,
      () => deck.splice(w.below(deck.length, "h:1"), 1)[0],
    );
    w.print(`You ${own}, dealer ${shown}`);
    w.read("? ");
    w.print(`Dealer has ${hole + shown}`);
  };
  assert.equal((await replay(text, dealing(13)))?.cause, undefined);
  assert.notEqual(await replay(text, dealing(12)), undefined);
});

Deno.test("a code may be tagged where it is told, after the hints that it led to", async () => {
  const peg = (colour: string) => `{{${colour} in R|G|B|Y}}`;
  const text = said([["YBG", "1"], ["YBR", "1"], ["GBR", "0"], ["RGY", "1"]]) +
    `\nIt was ${[..."YRY"].map(peg).join("")}`;
  const failure = await replay(text, (w) => {
    const code = times(3, () => "RGBY"[w.below(4, "c:1")]);
    times(4, () => {
      const guess = w.read("? ");
      w.print(`${code.filter((each, n) => each === guess[n]).length}`);
    });
    w.print(`It was ${code.join("")}`);
  });
  assert.equal(failure?.cause, undefined);
});

const monty = (host: (w: World, closed: number[]) => number): Main => (w) => {
  const car = w.below(3, "m:1") + 1;
  const pick = +w.read("Door? ");
  w.print(`I open ${host(w, [car, pick])}`);
  w.read("Switch? ");
  w.print(car === pick ? "A goat" : "The car");
  w.print(`It was behind ${car}`);
};
const listing = monty((w, closed) => {
  const doors = [1, 2, 3].filter((door) => !closed.includes(door));
  return doors[w.below(doors.length, "m:2")];
});
const redrawing = monty((w, closed) => {
  let door = w.below(3, "m:2") + 1;
  while (closed.includes(door)) door = w.below(3, "m:3") + 1;
  return door;
});

Deno.test("a host may draw again until the door is allowed", async () => {
  for (const door of [1, 2]) {
    const rest =
      `Door? <<3>>\nI open {{${door} in 1..2}}\nSwitch? <<y>>\nA goat`;
    const secret = `{{hidden 3 in 1..3}}\n${rest}\nIt was behind 3`;
    const told = `${rest}\nIt was behind {{3 in 1..3}}`;
    for (const main of [listing, redrawing]) {
      assert.equal((await replay(secret, main))?.cause, undefined);
      // Where the car is tagged only at the end, a person may have to look.
      const failure = await replay(told, main);
      assert.equal(failure?.kind, failure && "not-lined-up");
    }
  }
});

Deno.test("a die may be thrown once before its loop, and again inside it", async () => {
  const failure = await replay("{{1}} {{6}}", (w) =>
    w.print(
      times(2, () => {
        let face = w.below(7, "d:1");
        while (face === 0) face = w.below(7, "d:2");
        return face;
      }).join(" "),
    ));
  assert.equal(failure?.cause, undefined);
});

/** Records a run whose draws, stretch by stretch, come out as some indexes of a count. */
async function recorded(
  main: Main,
  inputs: string[],
  count: number,
  ...indexes: number[][]
) {
  const model = fake(main);
  const outcomes = indexes.map((list) =>
    list.map((index) => ({ index, count }))
  );
  const run = await model({ inputs, outcomes });
  const { text } = await record(model, { run, inputs }, "t");
  return text.split("---\n").at(-1)!.trimEnd();
}

Deno.test("a recording hides the dice of a total that is shown only at the end", async () => {
  const text = await recorded(
    (w) => {
      const faces = times(3, () => (w.read("? "), w.below(6, "t:1") + 1));
      w.print(`Total ${faces[0] + faces[1] + faces[2]}`);
    },
    ["a", "b", "c"],
    6,
    [],
    [4],
    [1],
    [5],
  );
  assert.equal(
    text,
    [["a", 5], ["b", 2], ["c", 6]].map(([typed, face]) =>
      `? <<${typed}>>\n${hidden("1..6", +face)}`
    ).join("") + "Total 13",
  );
});

Deno.test("a recording tags each number of a sorted lottery", async () => {
  const numbers = [4, 19, 36, 39, 44, 47];
  const text = await recorded(
    (w) => {
      const drawn = new Set<number>();
      while (drawn.size < 6) drawn.add(w.below(49, "l:1") + 1);
      w.print([...drawn].sort((a, b) => a - b).join(" "));
    },
    [],
    49,
    [46, 43, 3, 35, 18, 38],
  );
  assert.equal(text, numbers.map((each) => `{{${each} in 1..49}}`).join(" "));
});

Deno.test("a recording hides a ship, and takes no reply for a drawn word", async () => {
  const inputs = ["3 3", "1 1", "5 5", "2 5", "5 3"];
  // The second pick is from the 24 squares that are left.
  const text = await recorded(ships(SHIPS["a sample of squares"]), inputs, 25, [
    15,
    15,
  ]);
  assert.equal(text, hidden("1..25", 16, 15) + SHOTS);
});

Deno.test("a recording hides both places of a sample, though one was never near", async () => {
  const sampling = path((w) => w.sample([...Array(12).keys()], 2, "p:1"));
  // The second pick is from the 11 places that are left.
  const text = await recorded(sampling, ["7", "4", "12", "10"], 12, [9, 1]);
  assert.equal(
    text,
    hidden("1..12", 10, 2) +
      said([["7", "Cold"], ["4", "Cold"], ["12", "Warm"], ["10", "Found"]]),
  );
});
