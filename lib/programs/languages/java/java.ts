/**
 * Java. One warm compiler serves everybody, and each submission gets one JVM,
 * in which every run has a fresh class loader. A JVM is never shared between
 * two submissions, because the JDK's own state outlives a loader.
 *
 * @module
 */

import { delimiter, dirname, join, relative } from "node:path";
import { openMeeting } from "../../gate.ts";
import { codeOnly, type Language, stemOf, without } from "../../language.ts";
import { ON_WINDOWS } from "../../system.ts";
import { filesOfTool } from "../../tools.ts";
import { startsIn } from "./entry.ts";
import { crashIn, lackIn } from "./errors.ts";
import { Javac, SHORT_LIVED } from "./javac.ts";
import { callingFlags, howToAttach } from "./jdb.ts";
import { MISTAKES } from "./mistakes.ts";
import * as SHIM from "./shim.ts";

export const JAVA: Language = {
  names: ["Java"],
  shim: SHIM,
  needsCleanText: true,
  extension: /\.java$/,
  startsIn,
  crashIn,
  lackIn,
  mistakes: MISTAKES,
  driving: {
    missing: /symbol: +\w+ (\w+)/,
    stop: "throw new Error();",
    fitted: (driver, { text }) =>
      /^\s*package\b/m.test(driver)
        ? driver
        : (codeOnly(text).match(/\bpackage\s+[\w.]+\s*;/)?.[0].replace(
          /\s+/g,
          " ",
        ) ?? "") + driver,
  },
  grammar: () => import("./grammar.ts" as string),

  async build(
    { scratch, work, folders, build, submission, limits, debugging },
  ) {
    const javac = await scratch.once("java", () => Javac.start(scratch));
    const entry = join(work, submission.entry.path);
    const [classes, declared] = await javac.compile(work, entry, build);
    // A helper class may have a main of its own, to try it out.
    const isNamed = (name: string) =>
      name.split(".").at(-1) === stemOf(submission.entry.path);
    classes.sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)));
    // A resource lies beside its class, or at the root of the packages.
    const path = [javac.shim];
    for (let at = dirname(entry); at.startsWith(work); at = dirname(at)) {
      path.push(at);
    }
    // Java on Windows misreads a user's name that is outside its code page.
    const near = (path: string): string =>
      ON_WINDOWS ? relative(work, path) || "." : path;
    const ports = debugging ? openMeeting() : undefined;
    return {
      command: [
        ...[javac.java, ...SHORT_LIVED, `-Xmx${Math.round(limits.memoryMB)}m`],
        ...["-Xms16m", "-Xmn8m", "-Djava.awt.headless=true"],
        ...[
          `-Duser.home=${near(folders.home)}`,
          `-Djava.io.tmpdir=${near(folders.tmp)}`,
        ],
        "-Djava.util.prefs.PreferencesFactory=loadeddice.Settings",
        // A HashMap of enums must come out in the same order in every run.
        ...["-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=2"],
        // Every reported draw takes a trace, however deep the recursion.
        "-XX:MaxJavaStackTraceDepth=64",
        ...ports ? callingFlags(ports.program) : [],
        ...["-cp", path.map(near).join(delimiter)],
        ...["loadeddice.Runner", near(build), classes.join()],
      ],
      tools: filesOfTool(javac.java),
      limitsOwnMemory: true,
      reusable: true,
      declared,
      howToAttach: () =>
        howToAttach(ports!.debugger, javac.java, path.slice(1), classes[0]),
      tidyErrors: (errors) =>
        without(/^\s+at (loadeddice\.|java\.base\/.*reflect)/, errors),
    };
  },
};
