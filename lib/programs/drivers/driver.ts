/**
 * A driver is a program of the course's, which runs in place of a student's main
 * and calls their functions and classes.
 *
 * @module
 */

import { basename, dirname, join, relative } from "node:path/posix";
import type { Files } from "../handed_in.ts";
import type { Source } from "../files.ts";
import { isTestFile, mentions, stemOf } from "../language.ts";
import { languageOf } from "../languages/index.ts";

/** Lists the drivers that lie among some files, beside a copy of their transcripts. */
export function driversAmong(files: Files): Set<string> {
  return new Set(
    [...files].filter(([path]) => /\.transcript$/i.test(path)).flatMap(
      ([path, bytes]) => {
        const [, driver] =
          new TextDecoder().decode(bytes).match(/^driver *: *(.*\S)/im) ?? [];
        return driver
          ? [join(dirname(path), driver.replaceAll("\\", "/"))]
          : [];
      },
    ),
  );
}

/** Puts a driver beside the code that it calls. Gives nothing if there is none in its language. */
export function placed(
  driver: Source,
  all: readonly Source[],
): Source | undefined {
  const { extension, driving } = languageOf(driver.path)!;
  const own = all.filter(({ path }) =>
    extension.test(path) && basename(path) !== basename(driver.path)
  );
  const depth = ({ path }: Source): number => path.split("/").length;
  const isNamed = ({ path }: Source): boolean =>
    mentions(driver.text, stemOf(path));
  const [subject] = own.toSorted((a, b) =>
    +isNamed(b) - +isNamed(a) || +isTestFile(a.path) - +isTestFile(b.path) ||
    depth(a) - depth(b)
  );
  if (!subject) return undefined;

  // A submission system may rename a file, and with only one there is no doubt.
  const folder = dirname(subject.path);
  const text = own.length > 1 || isNamed(subject)
    ? driver.text
    : driver.text.replace(
      /(?<=#\s*include\s*")[^"]*\.c\w*(?=")|(?<=["']\.\/)[\w-]+(\.[cm]?[jt]s)?(?=["'])/g,
      () => relative(folder, subject.path),
    );
  return {
    path: join(folder, basename(driver.path)),
    text: driving.fitted?.(text, subject) ?? text,
  };
}
