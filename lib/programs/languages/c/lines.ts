/**
 * Turns the addresses that the shim reports into lines of the student's files.
 *
 * @module
 */

import { basename } from "node:path";
import type { BuildPlace } from "../../language.ts";
import { ON_LINUX } from "../../system.ts";

const CRASH = /\n@calls ([\da-f,]*)/g;

/**
 * Reads what addr2line or atos says: a `path:line` for each address, or nothing
 * where it has none. Line 0 is code that the compiler added.
 */
export function placesIn(said: string): string[] {
  return said.replace(/^(addr2line|atos)\b.*: .*\n/gm, "").split("\n").map((
    line,
  ) =>
    line.match(/^(?:.* \(in program\) \()?(\/.*:(?:\d+|\?))/)?.[1].replace(
      /\?$/,
      "0",
    ) ?? ""
  );
}

function isKnown(place: string): boolean {
  return !place.endsWith(":0");
}

export class Lines {
  readonly #known = new Map<string, string>();

  constructor(
    readonly copy: BuildPlace,
    readonly program: string,
    readonly tools: readonly string[],
  ) {}

  /** Gives the student's own lines in each list of calls. */
  async nameSites(sites: readonly string[]): Promise<string[][]> {
    await this.#lookUp(sites.join());
    return sites.map((calls) => {
      const own = this.#own(calls);
      // Without the innermost call, its caller would be taken for it.
      if (!isKnown(own[0] ?? "")) return [];
      return own.filter(isKnown).map((line) => basename(line));
    });
  }

  /** Puts a trace in place of the calls that a crash listed. */
  async tidyErrors(errors: string): Promise<string> {
    const calls = [...errors.matchAll(CRASH)].map(([, list]) => list).join();
    await this.#lookUp(calls);
    return errors.replace(CRASH, "").replaceAll("loaded_dice_", "") +
      this.#own(calls).filter(isKnown).map((line) => `\n  at ${line}`).join("");
  }

  #own(calls: string): string[] {
    return calls.split(",").map((address) => this.#known.get(address) ?? "")
      .filter((line) => line.startsWith(`${this.copy.work}/`));
  }

  async #lookUp(calls: string): Promise<void> {
    const { copy, program, tools } = this;
    const addresses = [...new Set(calls.match(/[\da-f]+/g))]
      .filter((address) => !this.#known.has(address));
    if (addresses.length === 0) return;
    try {
      // A tool starts in the program's folder, which the run may have deleted.
      Deno.mkdirSync(copy.work, { recursive: true });
      const command = [
        ...ON_LINUX ? ["addr2line", "-e"] : ["atos", "-fullPath", "-o"],
        ...[program, ...addresses.map((address) => `0x${address}`)],
      ];
      const lines = placesIn(await copy.compile({ command, tools }));
      addresses.forEach((address, n) => this.#known.set(address, lines[n]));
    } catch { /* A run is worth having without its lines. */ }
  }
}
