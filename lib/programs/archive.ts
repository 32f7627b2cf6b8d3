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
  return entries.flatMap((entry): Member[] => {
    const path = entry.filename.replaceAll("\\", "/").replace(/^(\.\/)+/, "");
    const isWanted = ESCAPES.test(path) || !path.split("/").some(isClutter);
    return entry.directory || entry.symlink || path.endsWith("/") || !isWanted
      ? []
      : [{ path, read: (allowance) => contentOf(entry, path, allowance) }];
  });
}

async function contentOf(
  entry: FileEntry,
  path: string,
  allowance: Allowance,
): Promise<Uint8Array> {
  if (ESCAPES.test(path)) {
    const why = "which would land outside its folder";
    throw new SubmissionError(
      `${allowance.name} holds ${quoted(path)}, ${why}.`,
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
  const allowance = new Allowance(handedIn.name);
  const isProgram = (path: string) => languageOf(path) && !isTestFile(path);
  let { files } = handedIn;
  for (let n = 0; n < MAX_DEPTH && !files.keys().some(isProgram); n++) {
    files = await withZipsOpened(files, allowance);
  }
  return { ...handedIn, files };
}

async function withZipsOpened(
  all: Files,
  allowance: Allowance,
): Promise<Files> {
  const opened = new Map<string, Uint8Array>();
  for (const [path, bytes] of all) {
    if (!isZip(path)) opened.set(path, bytes);
    const inside = new Map<string, Uint8Array>();
    for (const member of isZip(path) ? await membersOf(path, bytes) : []) {
      inside.set(member.path, await member.read(allowance));
    }
    for (const [inner, content] of unwrapped(inside)) {
      const other = opened.get(inner) ?? content;
      if (languageOf(inner) && !isDeepStrictEqual(other, content)) {
        throw new SubmissionError(
          `${allowance.name} holds two versions of ${inner}, one of them in ${path}.`,
        );
      }
      opened.set(inner, content);
    }
  }
  return opened;
}

/** Finds a zip that was left closed and yet holds source code. */
export async function unopenedSource(
  { files }: HandedIn,
): Promise<string | undefined> {
  for (const [path, bytes] of files) {
    if (!isZip(path)) continue;
    const members = await membersOf(path, bytes).catch(() => []);
    if (members.some(({ path }) => languageOf(path))) return path;
  }
  return undefined;
}

/** A zip of a project holds its folder, which is where the program expects to run. */
function unwrapped(files: Files): Files {
  const tops = new Set(files.keys().map((path) => path.match(/^[^/]+\//)?.[0]));
  return tops.size === 1 && !tops.has(undefined) ? outOfFolder(files) : files;
}
