/**
 * What students may not see: a suite's hidden transcripts, and the data files
 * that would give them away.
 *
 * @module
 */

import { Buffer } from "node:buffer";
import { join, parse } from "node:path/posix";
import { languageOf } from "../programs/languages/index.ts";
import { isAtOrUnder, type Texts, within } from "./find.ts";
import type { Settings } from "./settings.ts";

interface DataFile {
  /** Its place in the suite's folder. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

export class Hidden {
  /** The paths of the hidden transcripts. */
  readonly transcripts: ReadonlySet<string>;
  readonly #settings: Settings;
  readonly #hiddenText: string;
  readonly #shownText: string;
  readonly #byGist: ReadonlyMap<string, string>;

  constructor(settings: Settings, texts: Texts) {
    const hidden = new Set(settings.hidden.flatMap((p) => within(p, texts)));
    const textOf = (paths: string[]): string =>
      paths.map((path) => texts[path]).join("\n");
    this.transcripts = hidden;
    this.#settings = settings;
    this.#hiddenText = textOf([...hidden]);
    this.#shownText = textOf(within("", texts).filter((p) => !hidden.has(p)));
    this.#byGist = new Map(
      [...hidden].map((path) => [gist(texts[path]), path]),
    );
  }

  /** Gives those of the suite's data files that are for hidden runs alone. */
  among<File extends DataFile>(files: readonly File[]): Set<File> {
    const own = files.filter((file) => this.#has(file));
    const isCopy = ({ path, bytes }: File): boolean =>
      own.some((each) =>
        path.startsWith(each.path) &&
          /^(~|\.(bak|orig))$/.test(path.slice(each.path.length)) ||
        bytes.length > 0 && Buffer.compare(bytes, each.bytes) === 0
      ) && !namingsOf(path).some((naming) => naming.test(this.#shownText));
    return new Set([...own, ...files.filter(isCopy)]);
  }

  #has({ path, bytes }: DataFile): boolean {
    const { hidden, files } = this.#settings;
    const isListed = hidden.some((item) => isAtOrUnder(item, path));
    if (isListed || this.copiedBy(bytes)) return true;
    // Source code that lies among the data may be a solution.
    const isStray = languageOf(path) &&
      !files.some((item) => isAtOrUnder(item, path) && languageOf(item));
    // The surest naming that any transcript has decides.
    for (const naming of namingsOf(path)) {
      if (naming.test(this.#shownText)) return false;
      if (isStray || naming.test(this.#hiddenText)) return true;
    }
    return false;
  }

  /** Names the hidden transcript that some bytes are a copy of, if any. */
  copiedBy(bytes: Uint8Array): string | undefined {
    return this.#byGist.get(gist(new TextDecoder().decode(bytes)));
  }
}

function gist(text: string): string {
  return text.replaceAll("\r", "").trim();
}

/**
 * Gives two patterns. The first matches a file's name, or its path, anywhere in a
 * transcript. The second matches a program being given its folder, or its name
 * with no ending.
 */
function namingsOf(path: string): RegExp[] {
  const { dir, name } = parse(path);
  const tails = (whole: string): string =>
    whole.split("/").map((_, n, parts) =>
      RegExp.escape(parts.slice(n).join("/"))
    )
      .join("|");
  const short = `(\\./)?(${
    [join(dir, name), dir].filter(Boolean).map(tails).join("|")
  })/?`;
  return [
    `(?<![\\w.-]|[\\w-]/)(${tails(path)})(?![\\w-])`,
    `<<${short}>>|^args:.*[\\s"]${short}(?![^\\s"])`,
  ].map((pattern) => new RegExp(pattern, "im"));
}
