/**
 * Keeps one warm compiler, and talks to it.
 *
 * @module
 */

import { join } from "node:path";
import { UserError } from "../../../user_error.ts";
import { runAs } from "../../account.ts";
import { Child } from "../../child.ts";
import { makeFolder } from "../../files.ts";
import { CompileError } from "../../language.ts";
import { COMPILE_LIMITS } from "../../limits.ts";
import type { ScratchRoot } from "../../scratch_root.ts";
import { compiling } from "../../watchdog.ts";
import { findJava } from "./jdk.ts";

/** These JVMs live for a second or so, and gain nothing from working harder. */
export const SHORT_LIVED = [
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  // A mark must not depend on the system, or on the country that it is set to.
  ...["-Dfile.encoding=UTF-8", "-Dline.separator=\n"],
  ...["-Duser.language=en", "-Duser.country=US", "-Duser.timezone=UTC"],
];

/** The classes of the entry file, and every `Class` and `Class.method` of the program. */
type Compiled = [entryClasses: string[], declared: string[]];

/** Talks to `Compiler.java`, one request at a time. */
export class Javac {
  /** The folder of the shim's classes. */
  readonly shim: string;
  #child?: Child;
  #reply = Promise.withResolvers<string>();
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(readonly scratch: ScratchRoot, readonly java: string) {
    this.shim = join(scratch.shims, "classes");
  }

  static async start(scratch: ScratchRoot): Promise<Javac> {
    const javac = new Javac(scratch, await findJava());
    const sources = join(scratch.shims, "java");
    makeFolder(javac.shim, scratch.account);
    await javac.compile(sources, join(sources, "Runner.java"), javac.shim)
      .catch((error) => {
        throw new UserError(
          `Java does not work here. It needs a JDK, 11 or later. ${error.message}`,
        );
      });
    return javac;
  }

  compile(root: string, entry: string, classes: string): Promise<Compiled> {
    if (/[\t\r\n]/.test(entry)) {
      throw new CompileError("A file's name may not hold a tab or a newline.");
    }
    const result = this.#queue.then(() =>
      this.#ask([root, entry, classes].join("\t"))
    );
    this.#queue = result.catch(() => {});
    return result;
  }

  async #ask(request: string): Promise<Compiled> {
    this.#reply = Promise.withResolvers();
    const child = this.#child ??= this.#launch();
    child.send(`${request}\n`);
    const reply = await compiling(child, this.#reply.promise);
    if (reply.startsWith("errors ")) throw new CompileError(reply.slice(7));
    return reply.slice(3).split("\n")
      .map((line) => line.split(" ").filter(Boolean)) as Compiled;
  }

  #launch(): Child {
    const { shims, tag, account } = this.scratch;
    let [heard, errors] = ["", ""];
    const heap = `-Xmx${COMPILE_LIMITS.memoryMB}m`;
    const child = new Child(
      [...runAs(account), this.java, ...SHORT_LIVED, heap, "Compiler.java"],
      {
        cwd: shims,
        env: { LANG: "C.UTF-8", LOADED_DICE_TAG: tag },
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
