// Generated assignments. Each gives its transcript straight from chosen values,
// and a program for it in any style, with or without one bug.

import * as fc from "fast-check";
import { fake, type World } from "./fake.ts";

const WEATHER = ["sun", "rain", "snow", "thick fog"];
const DECK = [..."A23456789"].flatMap((rank) =>
  [..."cdh"].map((suit) => rank + suit)
);

export const style = fc.record({
  call: fc.constantFrom("bounded", "fraction", "remainder", "twice", "again"),
  deal: fc.constantFrom(
    "sample",
    "front",
    "back",
    "down",
    "up",
    "naive",
    "remove",
  ),
  waste: fc.constantFrom(0, 0, 1, 3),
  backwards: fc.boolean(),
  early: fc.boolean(),
  oneSite: fc.boolean(),
  turn: fc.nat(3),
}, { noNullPrototype: true });
export type Style = typeof style extends fc.Arbitrary<infer T> ? T : never;

export const BUGS = {
  dice: ["no top", "no bottom", "loaded", "tied", "typo"],
  word: ["extra word", "missing word", "typo"],
  sum: ["one draw", "no top", "wrong sum"],
  hand: ["no top", "loaded", "typo"],
  keep: ["thrown again", "no top"],
  wide: ["no top", "no bottom"],
  secret: ["off by one", "no top", "swapped"],
  cards: ["missing card", "typo"],
  picture: ["no top", "loaded"],
} as const;
type Kind = keyof typeof BUGS;

const face = fc.integer({ min: 1, max: 6 });
export const rounds = fc.array(
  fc.record({
    kind: fc.constantFrom(...Object.keys(BUGS) as Kind[]),
    faces: fc.tuple(face, face, face, face),
    number: fc.integer({ min: 3, max: 98 }),
  }, { noNullPrototype: true }),
  { minLength: 1, maxLength: 4 },
);
export type Round = typeof rounds extends fc.Arbitrary<(infer T)[]> ? T : never;

export function transcriptOf(all: readonly Round[]) {
  const lines = all.flatMap(({ kind, faces, number }) => {
    const [a, b, c, d] = faces;
    const cards = [number % 27, (number + a) % 27, (number + a + b) % 27];
    return [
      "Go? <<y>>",
      ...{
        dice: [`Dice {{${a}}} and {{${b}}} and {{${c}}}`],
        word: [`It is {{${WEATHER[a % 4]} in ${WEATHER.join("|")}}} today`],
        sum: [
          `{{hidden ${a} in 1..6}}`,
          `{{hidden ${b} in 1..6}}`,
          `Total ${a + b}`,
        ],
        hand: [
          `Hand ${faces.toSorted().map((each) => `{{${each}}}`).join(" ")}`,
        ],
        keep: [
          `Have {{${a}}} / {{${b}}}`,
          "Keep? <<2>>",
          `Have {{${d}}} / ${b}`,
        ],
        wide: [`Code {{${1000 + number * 77} in 1000..9999}}`],
        secret: [
          `{{hidden ${number} in 1..100}}`,
          `Try: <<${number + 1}>>`,
          "lower",
          `Try: <<${number}>>`,
          "right",
        ],
        cards: [
          `Cards ${cards.map((n) => `{{${DECK[n]} in deck}}`).join(", ")}`,
        ],
        picture: [
          "o".repeat(a),
          `${a === 1 ? "Bad luck, a" : "You threw"} {{${a}}}`,
        ],
      }[kind],
    ];
  });
  return ["---", "list deck: {A|2..9}{c|d|h}", "---", ...lines].join("\n");
}

/** The bug, if there is one, is in every round of the first round's kind. */
export function programOf(all: readonly Round[], how: Style, bug?: string) {
  return fake((world) => {
    for (const { kind } of all) {
      const play = new Player(
        world,
        how,
        kind,
        kind === all[0].kind ? bug : undefined,
      );
      if (!how.early) world.read("Go? ");
      const show = play[kind]();
      if (how.early) world.read("Go? ");
      show();
    }
  });
}

/** Each method makes a round's draws, and gives the function that plays it out. */
class Player {
  constructor(
    readonly world: World,
    readonly how: Style,
    readonly kind: Kind,
    readonly bug?: string,
  ) {
    if (bug === "typo") {
      this.world = {
        ...world,
        print: (line) => world.print(`${line}!`),
      };
    }
  }

  below(count: number, call: Style["call"] = this.how.call): number {
    const { world } = this;
    const site = this.how.oneSite && !this.bug ? "a.x:1" : `a.x:${this.kind}`;
    if (this.bug === "loaded") {
      return Math.round(world.fraction(site) * (count - 1));
    }
    if (call === "fraction" || call === "twice" && count > 6) {
      return Math.floor(world.fraction(site) * count);
    }
    if (call === "twice") return Math.floor(world.fraction(site) * 100) % count;
    if (call === "remainder") return world.integer(site) % count;
    const value = world.below(call === "again" ? count + 2 : count, site);
    return value < count ? value : this.below(count);
  }

  from(low: number, high: number) {
    for (let n = 0; n < this.how.waste; n++) {
      this.world.below(6, this.how.oneSite ? "a.x:1" : "a.x:2");
    }
    if (this.bug === "no top") high--;
    if (this.bug === "no bottom") low++;
    return low + this.below(high - low + 1);
  }

  throws(count: number) {
    const faces = Array.from({ length: count }, () => this.from(1, 6));
    return this.how.backwards ? faces.reverse() : faces;
  }

  dice() {
    const faces = this.throws(3);
    if (this.bug === "tied") faces[2] = faces[0];
    return () => this.world.print(`Dice ${faces.join(" and ")}`);
  }

  word() {
    const words = WEATHER.map((_, n) => WEATHER[(n + this.how.turn) % 4]);
    if (this.bug === "extra word") words.push("hail");
    if (this.bug === "missing word") words.pop();
    const word = words[this.from(0, words.length - 1)];
    return () => this.world.print(`It is ${word} today`);
  }

  sum() {
    const [a, b] = this.bug === "one draw"
      ? [this.from(2, 12), 0]
      : this.throws(2);
    return () =>
      this.world.print(`Total ${a + b + Number(this.bug === "wrong sum")}`);
  }

  hand() {
    const faces = this.throws(4).sort();
    return () => this.world.print(`Hand ${faces.join(" ")}`);
  }

  keep() {
    const [a, b] = this.throws(2);
    return () => {
      this.world.print(`Have ${a} / ${b}`);
      this.world.read("Keep? ");
      const [c, d] = this.bug === "thrown again" || this.how.turn === 0
        ? this.throws(2)
        : this.throws(1);
      this.world.print(`Have ${c} / ${this.bug === "thrown again" ? d : b}`);
    };
  }

  wide() {
    const code = this.from(1000, 9999);
    return () => this.world.print(`Code ${code}`);
  }

  secret() {
    const secret = this.from(1, 100) - Number(this.bug === "off by one");
    return () => {
      for (let n = 0; n < 2; n++) {
        const guess = Number(this.world.read("Try: "));
        const isHigh = guess > secret !== (this.bug === "swapped");
        this.world.print(
          guess === secret ? "right" : isHigh ? "lower" : "higher",
        );
      }
    };
  }

  cards() {
    const { deal, backwards, call } = this.how;
    const below = (count: number) =>
      this.below(
        count,
        call === "twice" || call === "again" ? "bounded" : call,
      );
    let deck = DECK.slice(Number(this.bug === "missing card"));
    const size = deck.length;
    const swap = (a: number, b: number) =>
      [deck[a], deck[b]] = [deck[b], deck[a]];
    if (deal === "down") {
      for (let n = size - 1; n > 0; n--) swap(n, below(n + 1));
    } else if (deal === "up") {
      for (let n = 0; n < size - 1; n++) swap(n, n + below(size - n));
    } else if (deal === "naive") {
      for (let n = 0; n < size; n++) swap(n, below(size));
    } else if (deal === "remove") {
      deck = [0, 1, 2].map(() => deck.splice(below(deck.length), 1)[0]);
    } else {deck = this.world.sample(
        deck,
        deal === "sample" ? 3 : size,
        "a.x:3",
      );}
    if (deal === "back" || backwards) deck.reverse();
    return () => this.world.print(`Cards ${deck.slice(0, 3).join(", ")}`);
  }

  picture() {
    const face = this.from(1, 6);
    return () => {
      this.world.print("o".repeat(face));
      this.world.print(`${face === 1 ? "Bad luck, a" : "You threw"} ${face}`);
    };
  }
}
