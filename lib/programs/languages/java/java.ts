/**
 * Java. One warm compiler serves everybody, and each submission gets one JVM,
 * in which every run has a fresh class loader. A JVM is never shared between
 * two submissions, because the JDK's own state outlives a loader.
 *
 * @module
 */

import { delimiter, dirname, join } from "node:path";
import { UserError } from "../../../user_error.ts";
import { Child } from "../../child.ts";
import { compiling } from "../../compiling.ts";
import {
  codeOnly,
  CompileError,
  type Language,
  stemOf,
  without,
} from "../../language.ts";
import { COMPILE_LIMITS } from "../../limits.ts";
import type { ScratchRoot } from "../../scratch_root.ts";
import { filesOfTool } from "../../tools.ts";
import { crashIn, lackIn } from "./errors.ts";
import { findJava } from "./jdk.ts";
import { MISTAKES } from "./mistakes.ts";
import { SHIM } from "./shim.ts";

/** These JVMs live for a second or so, and gain nothing from working harder. */
const SHORT_LIVED = [
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  // A mark must not depend on the system, or on the country that it is set to.
  ...["-Dfile.encoding=UTF-8", "-Dline.separator=\n"],
  ...["-Duser.language=en", "-Duser.country="],
];

export const JAVA: Language = {
  names: ["Java"],
  shim: SHIM,
  needsCleanText: true,
  extension: /\.java$/,
  startsIn: ({ text }) => /\bvoid\s+main\s*\(/.test(codeOnly(text)),
  crashIn,
  lackIn,
  mistakes: MISTAKES,

  async build({ scratch, work, folders, build, submission, limits }) {
    const javac = await scratch.once("java", () => Javac.start(scratch));
    const entry = join(work, submission.entry.path);
    const classes = await javac.compile(work, entry, build);
    // A helper class may have a main of its own, to try it out.
    const isNamed = (name: string) => name.split(".").at(-1) === stemOf(entry);
    classes.sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)));
    // A resource lies beside its class, or at the root of the packages.
    const path = [javac.shim];
    for (let at = dirname(entry); at.startsWith(work); at = dirname(at)) {
      path.push(at);
    }
    return {
      command: [
        ...[javac.java, ...SHORT_LIVED, `-Xmx${Math.round(limits.memoryMB)}m`],
        ...["-Xms16m", "-Xmn8m", "-Djava.awt.headless=true"],
        ...[`-Duser.home=${folders.home}`, `-Djava.io.tmpdir=${folders.tmp}`],
        "-Djava.util.prefs.PreferencesFactory=loadeddice.Settings",
        // A HashMap of enums must come out in the same order in every run.
        ...["-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=2"],
        // Every reported draw takes a trace, however deep the recursion.
        "-XX:MaxJavaStackTraceDepth=64",
        ...[
          "-cp",
          path.join(delimiter),
          "loadeddice.Runner",
          build,
          classes.join(),
        ],
      ],
      tools: filesOfTool(javac.java),
      limitsOwnMemory: true,
      reusable: true,
      tidyErrors: (errors) =>
        without(/^\s+at (loadeddice\.|java\.base\/.*reflect)/, errors),
    };
  },
};

/** Talks to `Compiler.java`, one request at a time. */
class Javac {
  /** The real `java`, from the same JDK as the `javac` on the PATH. */
  java = "";
  readonly shim: string;
  readonly #scratch: ScratchRoot;
  #child?: Child;
  #reply = Promise.withResolvers<string>();
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(scratch: ScratchRoot) {
    this.#scratch = scratch;
    this.shim = join(scratch.shims, "classes");
  }

  static async start(scratch: ScratchRoot): Promise<Javac> {
    const javac = new Javac(scratch);
    javac.java = await findJava();
    const sources = join(scratch.shims, "java");
    scratch.makeWritable(javac.shim);
    await javac.compile(sources, join(sources, "Runner.java"), javac.shim)
      .catch((error) => {
        throw new UserError(
          `Java does not work here. It needs a JDK, 11 or later. ${error.message}`,
        );
      });
    return javac;
  }

  /** Compiles, and gives the names of the classes in the entry file. */
  compile(root: string, entry: string, classes: string): Promise<string[]> {
    if (/[\t\r\n]/.test(entry)) {
      throw new CompileError("A file's name may not hold a tab or a newline.");
    }
    const result = this.#queue.then(() =>
      this.#ask([root, entry, classes].join("\t"))
    );
    this.#queue = result.catch(() => {});
    return result;
  }

  async #ask(request: string): Promise<string[]> {
    this.#reply = Promise.withResolvers();
    const child = this.#child ??= this.#launch();
    child.send(`${request}\n`);
    const reply = await compiling(child, this.#reply.promise);
    if (reply.startsWith("errors ")) throw new CompileError(reply.slice(7));
    return reply.split(" ").slice(1).filter(Boolean);
  }

  #launch(): Child {
    const { shims, tag, account } = this.#scratch;
    let [heard, errors] = ["", ""];
    const heap = `-Xmx${COMPILE_LIMITS.memoryMB}m`;
    const child = new Child(
      [this.java, ...SHORT_LIVED, heap, "Compiler.java"],
      {
        cwd: shims,
        env: { LANG: "C.UTF-8", LOADED_DICE_TAG: tag },
        account,
      },
      {
        stdout: (text) => {
          heard += text;
          if (!heard.endsWith("\0")) return;
          this.#reply.resolve(heard.slice(0, -1));
          heard = "";
        },
        stderr: (text) => errors = (errors + text).slice(0, 300),
      },
    );
    // The next request starts another, so one bad file harms only its owner.
    child.ended.then(() => {
      this.#child = undefined;
      this.#reply.reject(new UserError(`The Java compiler stopped. ${errors}`));
    });
    return child;
  }
}
