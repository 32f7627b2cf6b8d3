/**
 * What `review` asks. Each answer is saved as it is given.
 *
 * @module
 */

import { join } from "node:path";
import { ask, EndOfInput, Refusal } from "../core/dialogue.ts";
import type { Gradebook } from "../marking/gradebook.ts";
import { fileNameOf } from "../marking/grades_folder.ts";
import { SHARES, worthOf } from "../marking/ledger.ts";
import { A_PRICE, priceFrom } from "../marking/prices.ts";
import { priceText, sidesOf } from "../marking/reports/fault_text.ts";
import { counted, outOf } from "../marking/results.ts";
import type { Standing } from "../marking/standing.ts";
import { type Fault, FAULT_KINDS } from "../judge/fault.ts";
import { visible } from "../transcript/visible.ts";
import { plainScreen } from "../terminal/plain.ts";
import { print } from "../terminal/stdio.ts";
import { paint } from "../terminal/style.ts";

const ANSWERS = ["accept", "slip", "fail"] as const;
const MAX_NAMES = 8;

/** Goes on until all has been asked, or the instructor quits. */
export async function interview(
  book: Gradebook,
  topic: Standing | "prices" | "class",
): Promise<void> {
  const asker = new Interview(book);
  try {
    if (topic === "class") await asker.aboutClass();
    else if (topic === "prices") await asker.aboutPrices();
    else await asker.aboutStudent(topic);
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
  }
  print();
}

class Interview {
  readonly #screen = plainScreen();

  constructor(readonly book: Gradebook) {}

  async aboutClass(): Promise<void> {
    await this.#questions();
    const { everyone } = this.book;
    for (const student of everyone) {
      const hasQuestion = student.marks?.atBest !== undefined;
      if (student.status !== "marked" && !hasQuestion) {
        await this.#total(student);
      }
    }
    const lacking = everyone.filter(({ byHand }) => byHand.includes(undefined));
    if (lacking.length > 0) {
      const count = counted(lacking.length, "student");
      print(
        `\nMarks that are yours to give, for ${count}. Enter skips one, and q stops.`,
      );
    }
    for (const student of lacking) await this.#byHand(student, false);
    this.book.recount();
    await this.aboutPrices();
  }

  async aboutStudent(student: Standing): Promise<void> {
    await this.#total(student);
    await this.#byHand(student, true);
  }

  async aboutPrices(): Promise<void> {
    const { rulings, rubric: { rows } } = this.book;
    if (rows.length === 0) return;
    print(`\n${paint("bold", "The class's rubric")}`);
    for (const n of rows.keys()) this.#showRow(n + 1);
    while (true) {
      const number = await this.#ask(
        "\nTo change a price, give its number (Enter to finish): ",
        (answer) => rows[+answer - 1] && +answer,
        `Give a number from 1 to ${rows.length}.`,
      );
      if (!number) return;
      const price = await this.#ask(
        "Its price, in marks or as a share such as 10%: ",
        priceFrom,
        `A price is ${A_PRICE}.`,
      );
      if (price === undefined) continue;
      rulings.price(rows[number - 1].fault, price);
      this.book.recount();
      this.#showRow(number);
    }
  }

  #showRow(number: number): void {
    const row = this.book.rubric.rows[number - 1];
    if (!row) return;
    const { kind, failure: { file, line, cause, versus } } = row.fault;
    const { words } = FAULT_KINDS[kind];
    const price = priceText(row, this.book.scheme);
    const title = `${`${number}`.padStart(3)}. ${price} for ${words}`;
    print(`\n${paint("bold", title)}`);
    print(`     ${studentsText(row.names)}\n     ${file}:${line} ${cause}`);
    if (!versus) return;
    const [expected, printed] = sidesOf(row.fault);
    print(`     ${paint("green", `expected | ${expected}`)}`);
    print(`     ${paint("red", `  actual | ${printed}`)}`);
  }

  /** A ruling of "fail" can make other questions moot, so each is chosen afresh. */
  async #questions(): Promise<void> {
    const { book } = this;
    const price = book.scheme.slips?.each ?? `${100 * SHARES.slip.each}%`;
    const asked = new Set<string>();
    while (true) {
      const [row, ...later] = book.rubric.rows.filter(({ isOpen, fault }) =>
        isOpen && !asked.has(fault.id)
      );
      if (!row) return;
      asked.add(row.fault.id);
      const title = `Question ${asked.size} of ${asked.size + later.length}`;
      print(`\n${paint("bold", title)} affects ${studentsText(row.names)}`);
      showSideBySide(row.fault);
      const ruling = await this.#ask(
        `[a]ccept for everyone, charge as a [s]lip (${price}), [f]ail, Enter to skip, [q]uit: `,
        (answer) => ANSWERS.find((it) => it.startsWith(answer.toLowerCase())),
        "Answer a, s, f or q.",
      );
      if (!ruling) continue;
      book.rulings.rule(row.fault, ruling);
      book.recount();
    }
  }

  async #total(student: Standing): Promise<void> {
    const { scheme: { tests }, rulings, folder } = this.book;
    const { name, total, remark } = student;
    const now = total === undefined ? "no mark" : `${total} of ${outOf(tests)}`;
    const feedback = join(folder.path, "feedback", fileNameOf(name));
    print(`\n${paint("bold", `${name}: ${now}`)}\n${remark}`.trimEnd());
    print(`See ${visible(feedback)}.txt`);
    const prompt = "Set the total (Enter to skip, q to stop): ";
    const mark = await this.#number(prompt, worthOf(tests));
    if (mark === undefined) return;
    let reason: string | undefined;
    while (!reason) {
      reason = await this.#ask(
        "Your reason, which the student reads: ",
        String,
      );
    }
    rulings.decide(student, { mark, reason });
  }

  /** With `again`, asks even for the marks that have been given. */
  async #byHand(student: Standing, again: boolean): Promise<void> {
    const { scheme, rulings } = this.book;
    const { name, byHand, marks } = student;
    if (byHand.length > 0 && marks?.missing?.length) {
      print(`${name} lacks ${marks.missing.join(", ")}.`);
    }
    for (const [n, part] of scheme.byHand.entries()) {
      if (byHand[n] !== undefined && !again) continue;
      const now = byHand[n] === undefined ? "" : `, now ${byHand[n]}`;
      const prompt = `${name}, ${part.name} (out of ${part.marks}${now}): `;
      const given = await this.#number(prompt, part.marks);
      if (given === undefined) continue;
      rulings.decide(student, { byHand: { [part.name]: given } });
    }
  }

  #number(prompt: string, most: number): Promise<number | undefined> {
    return this.#ask(
      prompt,
      (text) => /^\d*\.?\d+$/.test(text) && +text <= most ? +text : undefined,
      `Give a number from 0 to ${most}.`,
    );
  }

  /** Gives nothing for an empty answer, and asks again if `read` gives nothing. */
  async #ask<T>(
    prompt: string,
    read: (answer: string) => T | undefined,
    advice: string = "",
  ): Promise<T | undefined> {
    return await ask(this.#screen, {
      prompt,
      parse(typed) {
        const answer = typed.trim();
        if (/^q(uit)?$/i.test(answer)) throw new EndOfInput();
        return answer ? read(answer) ?? new Refusal(advice) : undefined;
      },
    });
  }
}

function studentsText(names: readonly string[]): string {
  const shown = names.slice(0, MAX_NAMES).join(", ");
  const more = names.length > MAX_NAMES ? ", …" : "";
  return `${counted(names.length, "student")}: ${shown}${more}`;
}

function showSideBySide(fault: Fault): void {
  const { file, line, context } = fault.failure;
  const columns = Deno.stdout.isTerminal() && Deno.consoleSize().columns || 80;
  const room = Math.max(10, Math.floor((columns - 5) / 2));
  const [ours, theirs] = sidesOf(fault).map((text) =>
    text.match(new RegExp(`.{1,${room}}`, "gu")) ?? []
  );
  const before = context.slice(-3).map(({ text }) => text.slice(0, room));
  const lengths = ["Expected", ...before, ...ours].map(({ length }) => length);
  const padded = (text: string = ""): string =>
    text.padEnd(Math.max(...lengths));
  print(`${file}:${line}\n\n  ${padded("Expected")} | Printed`);
  for (const text of before) print(`  ${padded(text)} | ${text}`.trimEnd());
  for (let n = 0; n < Math.max(ours.length, theirs.length); n++) {
    const [left, right] = [padded(ours[n]), theirs[n] ?? ""];
    print(`> ${paint("green", left)} | ${paint("red", right)}`);
  }
  print();
}
