/**
 * `review`: takes the instructor's rulings, and works the marks out again.
 *
 * @module
 */

import { Gradebook } from "../marking/gradebook.ts";
import { GradesFolder } from "../marking/grades_folder.ts";
import { keepPrices } from "../marking/keep_prices.ts";
import { worthOf } from "../marking/ledger.ts";
import { lost } from "../marking/marking.ts";
import { print, warn } from "../terminal/stdio.ts";
import { UserError } from "../user_error.ts";
import {
  finishAndTell,
  GO_ON,
  ROSTER_FLAGS,
  rosterFrom,
} from "./class_output.ts";
import { defineCommand } from "./command.ts";
import { Interview } from "./interview.ts";
import { interruption } from "./signals.ts";
import { unknown } from "./suggest.ts";
import { numberFrom } from "./suite_flags.ts";

export default defineCommand({
  arguments: "[GRADES]",
  help: () =>
    `Puts each open question once, for the whole class; then each student to check by
hand; then the marks that only a person can give; then the class's rubric, whose
prices you may change. GRADES is the folder that grade wrote (grades). Answers go
into its rulings.json, and no program is run again.`,
  flags: {
    student: { value: "NAME", help: "Review just this student, by name or id" },
    mark: { value: "N", help: "Set that student's total, asking nothing" },
    reason: { value: "TEXT", help: "Why; the student reads it" },
    prices: { help: "Review just the rubric" },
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
    if (!folder.earlier) {
      throw new UserError(
        folder.hasNew
          ? `Marking is unfinished, and ${path} has no marks yet. ${GO_ON}`
          : `${path} holds no saved results. Name the folder that grade wrote.`,
      );
    }
    const { scheme, names, expected } = folder.earlier;
    const roster = rosterFrom(flags, folder);
    const open = (): Gradebook => {
      const book = new Gradebook(folder, scheme, expected, roster);
      for (const name of names) {
        book.add(folder.loadStudent(name) ?? lost({ name }));
      }
      book.checkpoint();
      return book;
    };

    const book = open();
    const chosen = book.everyone.find(({ name }) => name === student) ??
      book.everyone.find(({ name, id }) =>
        student && [name.toLowerCase(), id].includes(student.toLowerCase())
      );
    if (student && !chosen) throw await unknown("student", student, names);

    const interview = async (): Promise<number> => {
      const asker = new Interview(open);
      if (mark) {
        book.rulings.decide(chosen!, {
          mark: numberFrom("mark", mark, 0, worthOf(scheme.tests)),
          reason,
        });
      } else if (chosen) await asker.aboutStudent(book, chosen);
      else if (flags.prices) await asker.aboutPrices(book);
      else if (!flags.apply && !flags.keep) await asker.aboutClass(book);
      return 0;
    };
    const status = await Promise.race([interruption(), interview()]);
    const last = open();
    const told = finishAndTell(last, { withTable: false });
    if (folder.hasNew && folder.isWhole) {
      warn(
        `A later marking is unfinished, so these are the last whole results. ${GO_ON}`,
      );
    }
    if (flags.keep && !status) {
      print(keepPrices(flags.keep, last.rulings.prices));
    }
    return status || told;
  },
});
