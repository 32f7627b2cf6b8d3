/**
 * What the instructor has decided, in a file that they may edit.
 *
 * @module
 */

import { existsSync } from "node:fs";
import * as v from "valibot";
import { quoted } from "../transcript/visible.ts";
import type { Fault } from "../judge/fault.ts";
import { save } from "../save.ts";
import { UserError } from "../user_error.ts";
import type { Identity } from "./download.ts";
import { readText } from "./find.ts";
import { object, parseJson } from "./json.ts";
import { worthOf } from "./ledger.ts";
import { isSet, type Price, PRICES_SCHEMA } from "./prices.ts";
import type { Scheme } from "./suite.ts";

/** What a person may say of a question. */
const RULINGS = ["open", "accept", "slip", "fail"] as const;
export type Ruling = (typeof RULINGS)[number];

/** A ruling, with the two texts for the reader's sake. Only the `id` is looked up. */
interface Question {
  ruling: Ruling;
  expected?: string;
  printed?: string;
  id: string;
}

/** What has been decided for one student. */
export interface Decision {
  name: string;
  /** Where there is one, it and not the name says who is meant. */
  id?: string;
  /** Takes the place of the total. */
  mark?: number;
  reason?: string;
  /** The marks that only a person can give, by their names in the suite. */
  byHand?: Record<string, number>;
}

const marks = v.pipe(v.number(), v.minValue(0), v.finite());
const SCHEMA = object({
  questions: v.optional(
    v.array(object({
      ruling: v.pipe(
        v.string(),
        v.trim(),
        v.toLowerCase(),
        v.picklist(RULINGS, `Choose from ${RULINGS.join(", ")}.`),
      ),
      expected: v.optional(v.string()),
      printed: v.optional(v.string()),
      id: v.string(),
    })),
    [],
  ),
  prices: PRICES_SCHEMA,
  students: v.optional(
    v.array(v.pipe(
      object({
        name: v.string(),
        id: v.optional(v.string()),
        mark: v.optional(marks),
        reason: v.optional(v.string()),
        byHand: v.optional(v.record(v.string(), marks)),
      }),
      v.check(
        ({ mark, reason }) => mark === undefined || Boolean(reason?.trim()),
        "A mark needs a reason.",
      ),
    )),
    [],
  ),
});

export class Rulings {
  #questions: Question[] = [];
  #prices = new Map<string, Price | "usual">();
  #students: Decision[] = [];

  constructor(readonly file: string, readonly scheme: Scheme) {
    this.#read();
  }

  get students(): readonly Readonly<Decision>[] {
    return this.#students;
  }

  get hasAny(): boolean {
    return this.#students.length > 0 || this.prices.size > 0;
  }

  /** Every price that has been set, and every question that has been answered. */
  get prices(): ReadonlyMap<string, Price> {
    return new Map([
      ...this.#questions.flatMap(({ id, ruling }) =>
        ruling === "open" ? [] : [[id, ruling] as const]
      ),
      ...[...this.#prices].flatMap(([id, price]) =>
        isSet(price) ? [[id, price] as const] : []
      ),
    ]);
  }

  decisionFor({ name, id }: Identity): Readonly<Decision> | undefined {
    return this.#students.findLast((each) =>
      id && each.id ? each.id === id : each.name === name
    );
  }

  /** Lists the class's open questions and its other faults, so that they can be priced in the file. */
  list(questions: readonly Fault[], others: readonly Fault[]): void {
    this.#update(() => {
      for (const fault of questions) this.#entryFor(fault);
      const asked = new Set(this.#questions.map(({ id }) => id));
      this.#prices = new Map([
        ...others.filter(({ id }) => !asked.has(id)).map(({ id }) =>
          [id, "usual"] as const
        ),
        ...[...this.#prices].filter(([, price]) => isSet(price)),
      ]);
    });
  }

  rule(question: Fault, ruling: Ruling): void {
    this.#update(() => this.#entryFor(question).ruling = ruling);
  }

  price({ id }: Fault, price: Price | "usual"): void {
    this.#update(() => {
      this.#questions = this.#questions.filter((each) => each.id !== id);
      this.#prices.set(id, price);
    });
  }

  decide({ name, id }: Identity, change: Omit<Decision, "name" | "id">): void {
    this.#update(() => {
      if (!this.decisionFor({ name, id })) this.#students.push({ name, id });
      const decision = this.decisionFor({ name, id })!;
      const byHand = change.byHand
        ? { ...decision.byHand, ...change.byHand }
        : decision.byHand;
      Object.assign(decision, change, { byHand });
    });
  }

  #entryFor({ id, lines: [sides] }: Fault): Question {
    const found = this.#questions.findLast((each) => each.id === id);
    if (!found) this.#questions.push({ ruling: "open", ...sides, id });
    return found ?? this.#questions.at(-1)!;
  }

  /** Reads the file first, since somebody may have edited it meanwhile. */
  #update(change: () => void): void {
    const text = (): string =>
      `${
        JSON.stringify(
          {
            questions: this.#questions,
            prices: Object.fromEntries(this.#prices),
            students: this.#students,
          },
          null,
          2,
        )
      }\n`;
    this.#read();
    const before = text();
    change();
    if (text() !== before) save(this.file, text());
  }

  #read(): void {
    const { file, scheme } = this;
    const text = existsSync(file) ? readText(file) : "{}";
    const { questions, prices, students } = parseJson(SCHEMA, text, file);
    for (const { name, mark = 0, byHand = {} } of students) {
      if (mark > worthOf(scheme.tests)) {
        throw new UserError(
          `${file}: ${name} has a total of ${mark}, and the most is ${
            worthOf(scheme.tests)
          }.`,
        );
      }
      for (const [part, given] of Object.entries(byHand)) {
        const most = scheme.byHand.find((each) => each.name === part)?.marks;
        if (most !== undefined && given <= most) continue;
        const why = most === undefined
          ? `is not in the suite's "byHand"`
          : `is out of ${most}`;
        throw new UserError(
          `${file}: ${name} has ${given} for ${quoted(part)}, which ${why}.`,
        );
      }
    }
    [this.#questions, this.#students] = [questions, students];
    this.#prices = new Map(Object.entries(prices));
  }
}
