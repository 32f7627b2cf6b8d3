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
import { jsonText, object, parseJson } from "./json.ts";
import { worthOf } from "./ledger.ts";
import { isSet, MARKS, type Price, PRICES_SCHEMA } from "./prices.ts";
import type { RubricRow } from "./rubric.ts";
import type { Scheme } from "./suite.ts";

/** What a person may say of a question. */
const RULINGS = ["open", "accept", "slip", "fail"] as const;

/** The two texts are for the reader's sake. Only the `id` is looked up. */
const QUESTION = object({
  ruling: v.pipe(
    v.string(),
    v.trim(),
    v.toLowerCase(),
    v.picklist(RULINGS, `Choose from ${RULINGS.join(", ")}.`),
  ),
  expected: v.optional(v.string()),
  printed: v.optional(v.string()),
  id: v.string(),
});

const STUDENT = v.pipe(
  object({
    name: v.string(),
    /** Where there is one, it and not the name says who is meant. */
    id: v.optional(v.string()),
    /** Takes the place of the total. */
    mark: v.optional(MARKS),
    reason: v.optional(v.string()),
    /** The marks that only a person can give, by their names in the suite. */
    byHand: v.optional(v.record(v.string(), MARKS)),
  }),
  v.check(
    ({ mark, reason }) => mark === undefined || Boolean(reason?.trim()),
    "A mark needs a reason.",
  ),
);

const SCHEMA = object({
  questions: v.optional(v.array(QUESTION), []),
  prices: PRICES_SCHEMA,
  students: v.optional(v.array(STUDENT), []),
});

export type StudentRuling = v.InferOutput<typeof STUDENT>;
type QuestionRuling = v.InferOutput<typeof QUESTION>;
type RulingsFile = v.InferOutput<typeof SCHEMA>;

export class Rulings {
  #all!: RulingsFile;

  constructor(readonly file: string, readonly scheme: Scheme) {
    this.read();
  }

  get students(): readonly Readonly<StudentRuling>[] {
    return this.#all.students;
  }

  /** Every question that has been answered, and every price that has been set. */
  get prices(): ReadonlyMap<string, Price> {
    const { questions, prices } = this.#all;
    const all = new Map<string, Price>();
    for (const { id, ruling } of questions) {
      if (ruling !== "open") all.set(id, ruling);
    }
    for (const [id, price] of Object.entries(prices)) {
      if (isSet(price)) all.set(id, price);
    }
    return all;
  }

  rulingFor({ name, id }: Identity): StudentRuling | undefined {
    return this.#all.students.findLast((each) =>
      id && each.id ? each.id === id : each.name === name
    );
  }

  /** Lists the class's open questions and its other faults, so that they can be priced in the file. */
  list(rows: readonly RubricRow[]): void {
    this.#update((all) => {
      for (const { fault, isOpen } of rows) if (isOpen) this.#entryFor(fault);
      const asked = new Set(all.questions.map(({ id }) => id));
      all.prices = Object.fromEntries([
        ...rows.filter(({ fault }) => !asked.has(fault.id))
          .map(({ fault }) => [fault.id, "usual"]),
        ...Object.entries(all.prices).filter(([, price]) => isSet(price)),
      ]);
    });
  }

  rule(question: Fault, ruling: QuestionRuling["ruling"]): void {
    this.#update(() => this.#entryFor(question).ruling = ruling);
  }

  price({ id }: Fault, price: Price | "usual"): void {
    this.#update((all) => {
      all.questions = all.questions.filter((each) => each.id !== id);
      all.prices[id] = price;
    });
  }

  decide({ name, id }: Identity, change: Partial<StudentRuling>): void {
    this.#update(({ students }) => {
      if (!this.rulingFor({ name, id })) students.push({ name, id });
      const ruling = this.rulingFor({ name, id })!;
      const byHand = change.byHand && { ...ruling.byHand, ...change.byHand };
      Object.assign(ruling, change, byHand && { byHand });
    });
  }

  #entryFor({ id, lines: [sides] }: Fault): QuestionRuling {
    const { questions } = this.#all;
    const found = questions.findLast((each) => each.id === id);
    if (!found) questions.push({ ruling: "open", ...sides, id });
    return found ?? questions.at(-1)!;
  }

  /** Reads the file first, since somebody may have edited it meanwhile. */
  #update(change: (all: RulingsFile) => void): void {
    this.read();
    const before = jsonText(this.#all);
    change(this.#all);
    if (jsonText(this.#all) !== before) save(this.file, jsonText(this.#all));
  }

  read(): void {
    const { file, scheme } = this;
    const text = existsSync(file) ? readText(file) : "{}";
    this.#all = parseJson(SCHEMA, text, file);
    for (const student of this.#all.students) {
      const excess = excessIn(student, scheme);
      if (excess) throw new UserError(`${file}: ${student.name} ${excess}.`);
    }
  }
}

/** Words a mark that the scheme does not allow, if there is one. */
function excessIn(
  { mark = 0, byHand = {} }: StudentRuling,
  scheme: Scheme,
): string | undefined {
  const worth = worthOf(scheme.tests);
  if (mark > worth) return `has a total of ${mark}, and the most is ${worth}`;
  for (const [part, given] of Object.entries(byHand)) {
    const most = scheme.byHand.find(({ name }) => name === part)?.marks;
    const has = `has ${given} for ${quoted(part)}`;
    if (most === undefined) {
      return `${has}, which is not in the suite's "byHand"`;
    }
    if (given > most) return `${has}, which is out of ${most}`;
  }
  return undefined;
}
