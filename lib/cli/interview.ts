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
import { counted, missingIn, outOf } from "../marking/results.ts";
import type { Ruling } from "../marking/rulings.ts";
import type { Standing } from "../marking/standing.ts";
import { visible } from "../transcript/visible.ts";
import { plainScreen } from "../terminal/plain.ts";
import { print } from "../terminal/stdio.ts";
import { paint } from "../terminal/style.ts";
import { showQuestion, showRubric } from "./rubric_output.ts";

const ANSWERS: readonly Ruling[] = ["accept", "slip", "fail"];

export class Interview {
  readonly #screen = plainScreen();

  /** `reopen` works the class's marks out again, from the rulings so far. */
  constructor(readonly reopen: () => Gradebook) {}

  aboutClass(book: Gradebook): Promise<void> {
    return untilQuit(async () => {
      book = await this.#questions(book);
      for (const student of book.everyone) {
        if (student.status === "marked" || student.marks?.questions.length) {
          continue;
        }
        await this.#total(book, student);
      }
      const lacking = book.everyone.filter(({ byHand }) =>
        byHand.includes(undefined)
      );
      if (lacking.length > 0) {
        print(
          `\nMarks that are yours to give, for ${
            counted(lacking.length, "student")
          }. Enter skips one, and q stops.`,
        );
      }
      for (const student of lacking) await this.#byHand(book, student, false);
      await this.#prices(this.reopen());
    });
  }

  aboutPrices(book: Gradebook): Promise<void> {
    return untilQuit(() => this.#prices(book));
  }

  aboutStudent(book: Gradebook, student: Standing): Promise<void> {
    return untilQuit(async () => {
      await this.#total(book, student);
      await this.#byHand(book, student, true);
    });
  }

  /** A ruling of "fail" can make other questions moot, so each is chosen afresh. */
  async #questions(book: Gradebook): Promise<Gradebook> {
    const asked = new Set<string>();
    while (true) {
      const left = book.rubric.rows.filter(({ isOpen, fault }) =>
        isOpen && !asked.has(fault.id)
      );
      if (left.length === 0) return book;
      const [{ fault }] = left;
      asked.add(fault.id);
      showQuestion(
        `Question ${asked.size} of ${asked.size + left.length - 1}`,
        left[0],
      );

      const price = book.scheme.slips?.each ?? `${100 * SHARES.slip.each}%`;
      const prompt =
        `[a]ccept for everyone, charge as a [s]lip (${price}), [f]ail, Enter to skip, [q]uit: `;
      const ruling = await this.#ask(
        prompt,
        (answer) =>
          ANSWERS.find((each) => each.startsWith(answer.toLowerCase())) ??
            new Refusal("Answer a, s, f or q."),
      );
      if (!ruling) continue;
      book.rulings.rule(fault, ruling);
      book = this.reopen();
    }
  }

  async #prices(book: Gradebook): Promise<void> {
    const { rows } = book.rubric;
    if (rows.length === 0) return;
    print(`\n${paint("bold", "The class's rubric")}`);
    showRubric(rows, book.scheme);
    while (true) {
      const number = await this.#ask(
        "\nTo change a price, give its number (Enter to finish): ",
        (answer) =>
          rows[+answer - 1]
            ? +answer
            : new Refusal(`Give a number from 1 to ${rows.length}.`),
      );
      if (!number) return;
      const price = await this.#ask(
        "Its price, in marks or as a share such as 10%: ",
        (answer) => priceFrom(answer) ?? new Refusal(`A price is ${A_PRICE}.`),
      );
      if (price === undefined) continue;
      book.rulings.price(rows[number - 1].fault, price);
      book = this.reopen();
      showRubric(book.rubric.rows, book.scheme, number);
    }
  }

  async #total(
    { scheme, rulings, folder }: Gradebook,
    { name, id, total, remark }: Standing,
  ): Promise<void> {
    const standing = total === undefined
      ? "no mark"
      : `${total} of ${outOf(scheme.tests)}`;
    print(`\n${paint("bold", `${name}: ${standing}`)}\n${remark}`.trimEnd());
    print(
      `See ${visible(join(folder.path, "feedback", fileNameOf(name)))}.txt`,
    );
    const mark = await this.#number(
      "Set the total (Enter to skip, q to stop): ",
      worthOf(scheme.tests),
    );
    if (mark === undefined) return;
    let reason: string | undefined;
    while (!reason) {
      reason = await this.#ask(
        "Your reason, which the student reads: ",
        String,
      );
    }
    rulings.decide({ name, id }, { mark, reason });
  }

  async #byHand(
    { scheme, rulings }: Gradebook,
    { name, id, byHand, marks }: Standing,
    again: boolean,
  ): Promise<void> {
    const missing = (marks && missingIn(marks)) ?? [];
    const isAsked = byHand.some((given) => again || given === undefined);
    if (isAsked && missing.length > 0) {
      print(`${name} lacks ${missing.join(", ")}.`);
    }
    for (const [n, part] of scheme.byHand.entries()) {
      if (byHand[n] !== undefined && !again) continue;
      const now = byHand[n] === undefined ? "" : `, now ${byHand[n]}`;
      const given = await this.#number(
        `${name}, ${part.name} (out of ${part.marks}${now}): `,
        part.marks,
      );
      if (given !== undefined) {
        rulings.decide({ name, id }, { byHand: { [part.name]: given } });
      }
    }
  }

  #number(prompt: string, most: number): Promise<number | undefined> {
    return this.#ask(
      prompt,
      (answer) =>
        /^\d*\.?\d+$/.test(answer) && +answer <= most
          ? +answer
          : new Refusal(`Give a number from 0 to ${most}.`),
    );
  }

  /** Gives nothing for an empty answer. */
  async #ask<T>(
    prompt: string,
    parse: (answer: string) => T | Refusal,
  ): Promise<T | undefined> {
    return await ask(this.#screen, {
      prompt,
      parse(answer) {
        if (/^q(uit)?$/i.test(answer.trim())) throw new EndOfInput();
        return answer.trim() === "" ? undefined : parse(answer.trim());
      },
    });
  }
}

async function untilQuit(talk: () => Promise<void>): Promise<void> {
  try {
    await talk();
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
  }
  print();
}
