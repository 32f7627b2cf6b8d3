/**
 * `review`: takes the instructor's rulings, and works the marks out again.
 *
 * @module
 */

import { Gradebook } from "../marking/gradebook.ts";
import { GradesFolder } from "../marking/grades_folder.ts";
import { keepPrices } from "../marking/keep_prices.ts";
import { worthOf } from "../marking/ledger.ts";
import { print, warn } from "../terminal/stdio.ts";
import { UserError } from "../user_error.ts";
import {
  finishAndTell,
  GO_ON,
  ROSTER_FLAGS,
  rosterFrom,
} from "./class_output.ts";
import { defineCommand } from "./command.ts";
import { interview } from "./interview.ts";
import { interruption } from "./signals.ts";
import { unknown } from "./suggest.ts";
import { numberFrom } from "./suite_flags.ts";

export default defineCommand({
  arguments: "[GRADES]",
  help: () =>
    `Asks you about wording that the checker could not judge, students to check by
hand, and marks that only you can give. Then you may change what each mistake
costs. GRADES is the folder that grade wrote (grades). Your answers go into its
rulings.json, and no program is run again.`,
  flags: {
    student: { value: "NAME", help: "Review just this student, by name or id" },
    mark: { value: "N", help: "Set that student's total, asking nothing" },
    reason: { value: "TEXT", help: "Why; the student reads it" },
    prices: { help: "Only change what each mistake costs" },
    keep: {
      value: "SUITE",
      help: "Copy your prices into this suite's suite.json",
    },
    apply: { help: "Ask nothing, and apply rulings.json as it stands" },
    ...ROSTER_FLAGS,
  },

  async run([path = "grades"], flags): Promise<number> {
    const { student, mark, reason } = flags;
    if ((mark || reason) && !(student && mark && reason?.trim())) {
      throw new UserError(
        "To set a mark, give all of --student, --mark and --reason.",
      );
    }
    const folder = new GradesFolder(path);
    if (!folder.saved) {
      throw new UserError(
        folder.hasNew
          ? `Marking is unfinished, and ${path} has no marks yet. ${GO_ON}`
          : `${path} holds no saved results. Name the folder that grade wrote.`,
      );
    }
    const { scheme, names } = folder.saved;
    const book = new Gradebook(folder, scheme, rosterFrom(flags, folder));
    book.recount();
    const chosen = book.everyone.find(({ name }) => name === student) ??
      book.everyone.find(({ name, id }) =>
        student && [name.toLowerCase(), id].includes(student.toLowerCase())
      );
    if (student && !chosen) throw await unknown("student", student, names);

    const interrupted = interruption();
    let status: number | void = 0;
    if (mark) {
      const total = numberFrom("mark", mark, 0, worthOf(scheme.tests));
      book.rulings.decide(chosen!, { mark: total, reason });
    } else if (chosen || flags.prices || !flags.apply && !flags.keep) {
      const talk = interview(
        book,
        chosen ?? (flags.prices ? "prices" : "class"),
      );
      status = await Promise.race([interrupted, talk]);
    }
    const told = finishAndTell(book, { withTable: false });
    if (folder.hasNew && folder.wasWhole) {
      warn(
        `A later marking is unfinished, so these are the last whole results. ${GO_ON}`,
      );
    }
    if (flags.keep && !status) {
      print(keepPrices(flags.keep, book.rulings.prices));
    }
    return status || told;
  },
});
