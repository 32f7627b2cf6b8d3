/**
 * Reads zip files. Nothing is unpacked to disk, and only what is asked for is read.
 *
 * @module
 */

import {
  type FileEntry,
  Reader,
  Uint8ArrayReader,
  ZipReader,
} from "@zip.js/zip.js";
import { isDeepStrictEqual } from "node:util";
import { quoted } from "../transcript/visible.ts";
import { isClutter } from "./files.ts";
import {
  Allowance,
  type Files,
  type HandedIn,
  outOfFolder,
  SubmissionError,
} from "./handed_in.ts";
import { isTestFile } from "./language.ts";
import { languageOf } from "./languages/index.ts";

/** A path that starts at the root or a drive, or climbs. */
const ESCAPES = /^([a-z]:)?\/|(^|\/)\.\.(\/|$)|\0/i;

/** How many zips may lie one inside another. */
const MAX_DEPTH = 3;

/** One file of a zip. */
export interface Member {
  readonly path: string;
  read(allowance: Allowance): Promise<Uint8Array>;
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** A download may be far larger than the memory that marking it takes. */
class DiskReader extends Reader<string> {
  constructor(readonly path: string) {
    super(path);
    this.size = Deno.statSync(path).size;
  }

  override readUint8Array(at: number, length: number): Promise<Uint8Array> {
    using file = Deno.openSync(this.path);
    file.seekSync(at, Deno.SeekMode.Start);
    const bytes = new Uint8Array(Math.max(0, Math.min(length, this.size - at)));
    return Promise.resolve(bytes.subarray(0, file.readSync(bytes) ?? 0));
  }
}

/** Lists the files of a zip, which is on disk unless its bytes are given. */
export async function membersOf(
  name: string,
  bytes?: Uint8Array,
): Promise<Member[]> {
  const zip = new ZipReader<unknown>(
    bytes ? new Uint8ArrayReader(bytes) : new DiskReader(name),
    {
      useWebWorkers: false,
      checkCrc32: true,
      // One bad name is to spoil one student's files, and not the whole download.
      filenameValidation: "tolerant",
    },
  );
  const entries = await zip.getEntries().catch((error) => refuse(name, error));
  return entries.flatMap((entry) => {
    const path = entry.filename.replaceAll("\\", "/").replace(/^(\.\/)+/, "");
    const isWanted = ESCAPES.test(path) || !path.split("/").some(isClutter);
    if (entry.directory || entry.symlink || path.endsWith("/") || !isWanted) {
      return [];
    }
    return [{
      path,
      read: (allowance: Allowance) => contentOf(entry, path, allowance),
    }];
  });
}

async function contentOf(
  entry: FileEntry,
  path: string,
  allowance: Allowance,
): Promise<Uint8Array> {
  if (ESCAPES.test(path)) {
    throw new SubmissionError(
      `${allowance.name} holds ${
        quoted(path)
      }, which would land outside its folder.`,
    );
  }
  allowance.take(entry.uncompressedSize);
  const bytes = new Uint8Array(entry.uncompressedSize);
  let at = 0;
  // `set` throws as soon as there is more than the zip declared.
  const write = (chunk: Uint8Array): void => {
    bytes.set(chunk, at);
    at += chunk.length;
  };
  await entry.getData(new WritableStream({ write })).catch((error) =>
    refuse(allowance.name, error)
  );
  return bytes;
}

function refuse(name: string, error: Error): never {
  const why = /encrypt/i.test(error.message)
    ? "it has a password"
    : "it is damaged, or is no zip";
  throw new SubmissionError(`Cannot unzip ${name}: ${why}.`);
}

/** Opens the zips in a submission that has no source outside them, tests apart. */
export async function unzipped(handedIn: HandedIn): Promise<HandedIn> {
  const { name } = handedIn;
  const allowance = new Allowance(name);
  const isProgram = (path: string): unknown =>
    languageOf(path) && !isTestFile(path);
  let { files } = handedIn;
  for (
    let depth = 0;
    depth < MAX_DEPTH && !files.keys().some(isProgram);
    depth++
  ) {
    const opened = new Map<string, Uint8Array>();
    for (const [path, bytes] of files) {
      if (!isZip(path)) opened.set(path, bytes);
      const inside = new Map<string, Uint8Array>();
      for (const member of isZip(path) ? await membersOf(path, bytes) : []) {
        inside.set(member.path, await member.read(allowance));
      }
      for (const [inner, content] of unwrapped(inside)) {
        if (
          languageOf(inner) && opened.has(inner) &&
          !isDeepStrictEqual(opened.get(inner), content)
        ) {
          throw new SubmissionError(
            `${name} holds two versions of ${inner}, one of them in ${path}.`,
          );
        }
        opened.set(inner, content);
      }
    }
    files = opened;
  }
  return { ...handedIn, files };
}

/** Finds a zip that was left closed and yet holds source code. */
export async function unopenedSource(
  { files }: HandedIn,
): Promise<string | undefined> {
  for (const [path, bytes] of files) {
    const members = isZip(path)
      ? await membersOf(path, bytes).catch(() => [])
      : [];
    if (members.some(({ path }) => languageOf(path))) return path;
  }
  return undefined;
}

/** A zip of a project holds its folder, which is where the program expects to run. */
function unwrapped(files: Files): Files {
  const tops = new Set(files.keys().map((path) => path.match(/^[^/]+\//)?.[0]));
  return tops.size === 1 && !tops.has(undefined) ? outOfFolder(files) : files;
}
