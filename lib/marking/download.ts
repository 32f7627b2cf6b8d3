/**
 * Finds the students in a folder or a zip: one for each file or subfolder, or as
 * Canvas and Moodle name them.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { visible } from "../transcript/visible.ts";
import {
  isZip,
  type Member,
  membersOf,
  unzipped,
} from "../programs/archive.ts";
import { isClutter } from "../programs/files.ts";
import {
  Allowance,
  type Files,
  type HandedIn,
  outOfFolder,
  readItem,
} from "../programs/handed_in.ts";
import { languageOf } from "../programs/languages/index.ts";
import { fileError, UserError } from "../user_error.ts";
import { naturally } from "./find.ts";

/** Who handed something in. No two have the same name. */
export interface Identity {
  readonly name: string;
  /** The service's own number for them. */
  readonly id?: string;
  readonly late?: boolean;
}

export interface Student extends Identity {
  read(): Promise<HandedIn>;
}

/** A file or folder at the top of the download. */
interface Item {
  readonly name: string;
  readonly isFile: boolean;
  /** Gives a folder's files, or a file under its own name. */
  read(allowance: Allowance): Files | Promise<Files>;
}

/** An item, and what its name says. */
interface Owned extends Identity {
  readonly item: Item;
  /** What the student called this file. */
  readonly file?: string;
  /** Canvas numbers its uploads in order. */
  readonly upload?: number;
}

const CANVAS_END = String
  .raw`_(?:(?<upload>\d+)_(?<file>.+)|(?<typed>(?:text|link)\.html))$`;
/** Canvas's names for anonymous work, for a group such as `Team_3`, and for anybody else. */
const CANVAS = [
  String.raw`^(?<late>LATE_)?(?<name>anon_(?<id>[a-z\d]{5}))`,
  String.raw`^(?<name>.+?_\d+)_(?<late>LATE_)(?<id>\d+)`,
  String.raw`^(?<name>.+?_\d\d?)_(?<id>\d+)(?=_\d{3,}_|_(?:text|link)\.html$)`,
  String.raw`^(?<name>.+?)_(?<late>LATE_)?(?<id>\d+)`,
].map((start) => new RegExp(start + CANVAS_END, "i"));
/** The group of those who are in no other has no number. */
const MOODLE = /^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*)$/;
/** Canvas counts to 7, and then uses a UUID. */
const RESUBMITTED = /-(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=\.\w+$)/;
const MAX_STUDENTS = 20_000;

/** Lists the students, leaving out any of the paths in `except`. */
export async function studentsIn(
  path: string,
  except: readonly string[] = [],
): Promise<Student[]> {
  const isArchive = existsSync(path) && Deno.statSync(path).isFile;
  if (isArchive && !isZip(path)) {
    throw new UserError(`${path} is neither a folder nor a .zip file.`);
  }
  const items = isArchive
    ? itemsAmong(await membersOf(path))
    : itemsIn(path, except);
  if (items.length === 0) throw new UserError(`${path} has no submissions.`);

  const isCanvas = looksLikeCanvas(items);
  const byOwner = Map.groupBy(
    items.map((item) => ownerOf(item, isCanvas)),
    ({ id, name, item }) => id ?? (MOODLE.test(item.name) ? name : item),
  );
  const groups = [...byOwner.values()];
  if (groups.length > MAX_STUDENTS) {
    throw new UserError(
      `${path} is over the limit of ${MAX_STUDENTS} submissions.`,
    );
  }
  // Each has files of their own name, and macOS and Windows ignore its case.
  const byName = Map.groupBy(groups, ([{ name }]) => name.toLowerCase());
  const itemNames = new Set(items.map(({ name }) => name));
  return groups.map((all): Student => {
    const [{ name, id, item }] = all;
    const inFull = id ? `${name} (${id})` : item.name;
    const shown = id ? name : isArchive ? item.name : join(path, item.name);
    const isShared = byName.get(name.toLowerCase())!.length > 1;
    return {
      name: visible(isShared || itemNames.has(name) ? inFull : name),
      id,
      late: all.some(({ late }) => late),
      read: async () => await unzipped(await handedInBy(all, shown)),
    };
  }).sort((a, b) => naturally(a.name, b.name));
}

/** Reads a name as Canvas would have made it. */
function canvasOwner(item: Item): Owned | undefined {
  const match = CANVAS.map((form) => item.name.match(form)).find(Boolean);
  if (!match) return undefined;
  const { name, late, id, upload = 0, typed, file = typed } = match.groups!;
  return { item, name, id, late: Boolean(late), upload: Number(upload), file };
}

/** Plain names such as `jo_2024_1_dice.py` or `hw_3_1001_dice.py` fit the pattern too. */
function looksLikeCanvas(items: readonly Item[]): boolean {
  const found = items.flatMap((item) => canvasOwner(item) ?? []);
  const byId = Map.groupBy(found, ({ id }) => id);
  const isOneStudent = byId.size === 1;
  const isSeries = new Set(found.map(({ file }) => file)).size < found.length ||
    found.some(({ id }) => id!.length < 3);
  return found.length * 2 >= items.length && !(isOneStudent && isSeries) &&
    byId.values().every((same) =>
      same.every(({ name }) => name === same[0].name)
    );
}

function ownerOf(item: Item, isCanvas: boolean): Owned {
  const moodle = item.name.match(MOODLE);
  if (moodle) return { item, name: moodle[1], id: moodle[2], file: moodle[3] };
  return isCanvas && canvasOwner(item) ||
    { item, name: item.isFile ? parse(item.name).name : item.name };
}

async function handedInBy(all: Owned[], name: string): Promise<HandedIn> {
  const allowance = new Allowance(name);
  const files = new Map<string, Uint8Array>();
  // A later upload takes the place of an earlier one of the same name.
  const inOrder = all.toSorted((a, b) => (a.upload ?? 0) - (b.upload ?? 0));
  for (const each of inOrder) {
    for (const [path, bytes] of await each.item.read(allowance)) {
      files.set(each.item.isFile && nameAsWritten(each, all) || path, bytes);
      // A program may open `words-5.txt` by that very name.
      if (each.upload && each.item.isFile && !isProgram(path)) {
        files.set(each.file!, bytes);
      }
    }
  }
  return { name, files };
}

/** Takes off the "-1" that Canvas adds, unless `task-1.py` is one of a series. */
function nameAsWritten(
  { file, upload }: Owned,
  all: readonly Owned[],
): string | undefined {
  if (!file || !upload) return file && basename(file);
  const plain = file.replace(RESUBMITTED, "");
  const alike = all.filter(({ file }) =>
    file?.replace(RESUBMITTED, "") === plain
  );
  const isSeries = alike.length > 1 && !file.endsWith(".java") &&
    alike.every(({ file }) => file !== plain);
  return isSeries ? file : plain;
}

function isProgram(name: string): boolean {
  return isZip(name) || languageOf(name) !== undefined;
}

function itemsIn(folder: string, except: readonly string[]): Item[] {
  const skipped = except.map((path) => resolve(path));
  try {
    return [...Deno.readDirSync(folder)]
      .filter(({ name }) =>
        !isClutter(name) && !skipped.includes(resolve(folder, name))
      )
      .map(({ name, isFile }) => ({
        name,
        isFile,
        read: (allowance) =>
          outOfFolder(readItem(join(folder, name), allowance)),
      }));
  } catch (error) {
    throw fileError("read", folder, error);
  }
}

function itemsAmong(members: readonly Member[], depth: number = 0): Item[] {
  const parts = ({ path }: Member): string[] => path.split("/").slice(depth);
  // A path that leads out of the zip belongs to nobody else.
  const tops = Map.groupBy(
    members,
    (member) => /^\.*$/.test(parts(member)[0]) ? member.path : parts(member)[0],
  );
  const items = [...tops].map(([name, inside]): Item => ({
    name,
    isFile: parts(inside[0]).length === 1,
    async read(allowance) {
      const files = new Map<string, Uint8Array>();
      for (const member of inside) {
        files.set(parts(member).join("/"), await member.read(allowance));
      }
      return outOfFolder(files);
    },
  }));
  // A zip that was made from the class's folder has that folder at its top.
  const { strays = [], own = [] } = Object.groupBy(items, (item) => {
    const isDocument = item.isFile && !isProgram(item.name) &&
      !canvasOwner(item);
    return isDocument || item.name.includes("/") ? "strays" : "own";
  });
  const isOneFolder = own.length === 1 && !own[0].isFile;
  if (depth > 0 || !isOneFolder || MOODLE.test(own[0].name)) return items;
  const inner = itemsAmong(tops.get(own[0].name)!, 1);
  // Beside somebody's essay, a folder of source files is one student's.
  const isStudent = strays.some(({ isFile }) => isFile) &&
    inner.some((item) => languageOf(item.name) && !canvasOwner(item));
  return isStudent
    ? items
    : [...inner, ...strays.filter(({ name }) => name.includes("/"))];
}
