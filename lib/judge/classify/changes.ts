/**
 * Says what kind of fault it is when one line stands for another, is missing or is
 * extra, and what the transcript would have to expect in its place.
 *
 * @module
 */

import { anyOf, hasLetters, NUMBER } from "../../transcript/tokens.ts";
import { ANY_TEXT, type Line, literal } from "../../transcript/transcript.ts";
import type { FaultKind } from "../fault.ts";
import { isOpen } from "./lines.ts";
import { type Edit, idOf, reword, type Reworded } from "./reword.ts";
import type { Roles } from "./roles.ts";
import { isTypo } from "../../transcript/spelling.ts";
import { wordingOf } from "./vocabulary.ts";

/** One difference, and its repair. */
export interface Change {
  readonly kind: FaultKind;
  /** The same wherever, and whoever, makes this change. */
  readonly id: string;
  /** What the transcript expects once it is made. */
  readonly lines: readonly Line[];
  /** Set if it is plainly the same line, but for a typo or its values. */
  readonly isPlain?: boolean;
  /** The shape of the suite's line that the program printed in its place. */
  readonly taken?: string;
}

/** Where in a transcript some lines are compared. */
export interface Place {
  readonly roles: Roles;
  readonly file: string;
  /** The words that have been typed. */
  readonly typed: readonly string[];
  /** The text of each file that was given. */
  readonly given: readonly string[];
  /** The text just before, whose numbers a line may only repeat. */
  readonly before: string;
}

/** The longest line that is taken apart. */
const MAX_LENGTH = 1000;

/** Signs that say nothing by themselves, unlike $ or %. */
const PUNCTUATION =
  // deno-lint-ignore no-control-regex -- a colour code is such a sign
  /\x1b\[[\d;?]*[A-Za-z]|[\s\p{Pd}\p{Ps}\p{Pe}\p{Pi}\p{Pf}.,:;!?'"`´…¡¿_=*<>|/\\~#]/gu;
const NEGATION = /\b(not?|never|cannot)\b|n['’]t\b/i;
const BAR = /[*#_|]/;

/** A suite may show only one side of these, so it cannot tell them from other words. */
const OPPOSITES =
  "win lose,wins loses,won lost,won lose,win lost,winner loser,high low,higher lower,big small,bigger smaller,more less,true false,yes no,odd even,right wrong,correct incorrect,correct wrong,valid invalid,pass fail, not"
    .split(",").flatMap((pair) => [pair, pair.split(" ").reverse().join(" ")]);

export function slip(id: string, lines: readonly Line[]): Change {
  return { kind: "wording", id, lines, isPlain: true };
}

export function missing(line: Line, place: Place): Change {
  const { roles } = place;
  const name = roles.nameOf(line, place);
  if (name === "") return slip("a missing blank line", []);
  if (roles.vocabulary.isRule(line.text)) return slip("a missing rule", []);
  if (roles.isPrompt(name) && isSign(name)) return slip(`${name} →`, []);
  const isResult = isOpen(line) || roles.isResult(name);
  const kind = isResult ? "missing-result" : "missing-line";
  return { kind, id: `${isOpen(line) ? "a message" : name} →`, lines: [] };
}

/** A line `atEdge` opens or closes the run, or comes just before a read. */
export function extra(
  text: string,
  number: number,
  atEdge: boolean,
  { roles, typed }: Place,
): Change {
  const { vocabulary } = roles;
  const lines = [literal(text, number)];
  if (text === "") return slip("an extra blank line", lines);
  if (vocabulary.isRule(text)) return slip("an extra rule", lines);

  const short = text.slice(0, MAX_LENGTH);
  const values = `${NUMBER.source}|${anyOf([...typed, ...vocabulary.drawn])}`;
  const open = short.replace(new RegExp(values, "gu"), "[..]");
  const id = idOf([["", open]]);
  const taken = vocabulary.another(short);
  if (
    taken !== undefined && (roles.isMessage(taken) || roles.isResult(taken))
  ) {
    return { kind: "wrong-message", id, lines, taken };
  }
  const isFixed = open === text && atEdge && taken === undefined;
  if (isFixed && isSign(text)) return slip(id, lines);
  // What it says may depend on the dice, which are yet to be verified.
  const any = [literal(ANY_TEXT, number)];
  return { kind: isFixed ? "banner" : "extra-line", id, lines: any, taken };
}

/** Gives the change of wording and then that of values, each if there is one. */
export function changed(
  wanted: readonly Line[],
  printed: readonly string[],
  place: Place,
): { changes: Change[]; isOff?: boolean } {
  const { roles, roles: { vocabulary } } = place;
  const [ours, theirs] = [wanted.map(({ text }) => text), printed]
    .map((texts) => texts.join(" "));
  const name = roles.nameOf(wanted[0], place);
  const asPrinted = printed.map((text) => literal(text, wanted[0].number));
  const whole = (kind: FaultKind, taken?: string): { changes: Change[] } => (
    { changes: [{ kind, id: `${kind} ${name}`, lines: asPrinted, taken }] }
  );
  if (wanted[0].not) return whole("wrong-message");
  if (
    Math.max(ours.length, theirs.length) > MAX_LENGTH ||
    isCopied(ours, theirs, place)
  ) {
    return whole("wrong-value");
  }
  if (vocabulary.isRule(ours) && vocabulary.isRule(theirs)) {
    return { changes: [slip("another rule", asPrinted)] };
  }

  const swapped = theirs.replace(
    /(?<=\d)[.,](?=\d)/g,
    (sign) => sign === "." ? "," : ".",
  );
  if (swapped === ours && wanted.every(({ marks }) => marks.length === 0)) {
    return { changes: [slip("another decimal sign", asPrinted)] };
  }

  const found = reword(wanted, printed, vocabulary);
  const { edits, values, worded, valued, isOff } = found;
  const taken = edits.length > 0 ? vocabulary.another(theirs, ours) : undefined;
  // Whether one prompt for another is only wording shows in what comes next.
  const isPrompts = roles.isPrompt(name) && roles.isPrompt(taken ?? name);
  if (taken !== undefined && !isPrompts || isOpposite(edits)) {
    return whole("wrong-message", taken);
  }
  // One name in place of another may have more words.
  const isOtherName = values.length > 0 && vocabulary.shapeOf(theirs) === name;
  if (
    edits.length > 0 && (isOtherName || changesMeaning(wanted, found, place))
  ) {
    const change = { id: `wrong-value ${name}`, lines: valued, isPlain: true };
    return { changes: [{ ...change, kind: "wrong-value" }], isOff };
  }

  // A value that is missing or extra takes its spaces and signs with it.
  const isBeside = values.some(([a, b]) => !a || !b) &&
    typosIn(edits).length === 0;
  const changes: Change[] = [];
  if (edits.length > 0 && !isBeside) {
    const isPlain = taken === undefined && isOnlySpelling(found, ours);
    const isCase = edits.every(([a, b]) => a.toLowerCase() === b.toLowerCase());
    changes.push({
      kind: mayMeanOther(wanted[0], theirs, found, isPlain, place)
        ? "question"
        : "wording",
      id: isCase && isPlain && wholeCaseOf(theirs) || idOf(edits),
      lines: worded,
      isPlain,
      taken,
    });
  }
  if (values.length > 0) {
    const kind = kindOfValues(values, name, place);
    const [words] = changes;
    // A number that comes with other words is one of them.
    if (kind === "detail" && words && values.every(([ours]) => !ours)) {
      changes[0] = { ...words, lines: valued };
    } else {
      changes.push({
        kind,
        id: `${kind} ${name}`,
        lines: valued,
        isPlain: !words,
      });
    }
  }
  return { changes, isOff };
}

/** Finds a line of a given file that comes out as it went in, where it should have changed. */
function isCopied(ours: string, theirs: string, { given }: Place): boolean {
  const has = (line: string): boolean =>
    given.some((text) =>
      `\n${text.replaceAll("\r", "")}\n`.includes(`\n${line}\n`)
    );
  return hasLetters(theirs) && has(theirs) && !has(ours) &&
    ours.toLowerCase() === theirs.toLowerCase();
}

/** Finds a line such as ">" or "...". */
function isSign(text: string): boolean {
  return !hasLetters(text) && text.length < 5;
}

function typosIn(edits: readonly Edit[]): Edit[] {
  return edits.filter(([a, b]) => lettersOf(a) !== lettersOf(b));
}

function isOpposite(edits: readonly Edit[]): boolean {
  const typos = typosIn(edits);
  return typos.length === 1 &&
    OPPOSITES.includes(typos[0].map(lettersOf).join(" "));
}

/** Finds a value that is no number: a bar, a grade, a worked-out word, a picture. */
function changesMeaning(
  wanted: readonly Line[],
  { edits, recased }: Reworded,
  place: Place,
): boolean {
  const { roles, roles: { vocabulary }, typed } = place;
  const name = roles.nameOf(wanted[0], place);
  const signs = wanted.flatMap((line) => [...vocabulary.signsIn(line)]);
  const count = (text: string, sign: string): number => text.split(sign).length;
  const isOneLetter = (text: string): boolean =>
    (lettersOf(text) + symbolsOf(text)).length === 1;
  const [typo, other] = typosIn(edits);
  const isPicture = !/[\p{L}\d]/u.test(name) && !roles.isPreamble(name);
  const isSpacing = edits.flat().every((text) => text.trim() === "");
  return edits.some(([a, b]) =>
    signs.some((sign) => count(a, sign) !== count(b, sign))
  ) ||
    typo && !other && roles.isResult(name) && (typo.every(isOneLetter) ||
        roles.isOneOff(name) &&
          vocabulary.standInsFor(wanted[0], typo[0].trim()) > 2) ||
    isPicture && !(isSpacing && roles.hasResults && !roles.isResult(name)) ||
    // Changing the case of what was typed was the program's job.
    recased.some(([a, b]) => typed.includes(b) && !typed.includes(a));
}

function isOnlySpelling({ edits }: Reworded, ours: string): boolean {
  const typos = typosIn(edits);
  return typos.length <= 2 &&
    typos.every(([a, b]) => isTypo(lettersOf(a), lettersOf(b))) &&
    !isBarChanged(edits, ours);
}

/** After a number or a label, stars or blanks may be a bar or a hidden word. */
function isBarChanged(edits: readonly Edit[], ours: string): boolean {
  return /[\d:_]/.test(ours) && BAR.test(ours) &&
    edits.flat().some((text) => BAR.test(text));
}

/** Other words are a question where the suite has other messages for that moment. */
function mayMeanOther(
  line: Line,
  theirs: string,
  { edits }: Reworded,
  isPlain: boolean,
  place: Place,
): boolean {
  const { roles } = place;
  const name = roles.nameOf(line, place);
  if (roles.isPreamble(name)) return false;
  // The word after a label may be worked out, unless the suite shows it to be fixed.
  const isLabelled = typosIn(edits).some(([a]) =>
    a.trim() !== "" &&
    new RegExp(`\\p{L}( ?[:=]| is) ${RegExp.escape(a.trim())}\\W*$`, "u")
      .test(line.text) &&
    (roles.isOneOff(name) || roles.vocabulary.standInsFor(line, a.trim()) > 0)
  );
  if (isLabelled || isBarChanged(edits, line.text)) return true;
  if (isPlain) return false;

  const [own, said] = [name, theirs].map(wordingOf);
  const isNegated = NEGATION.test(theirs) !== NEGATION.test(name);
  return !roles.hasResults || roles.isFiled(name) && roles.isResult(name) ||
    roles.rivalsOf(name).map(wordingOf).some((rival) => {
      const [ours, others] = [own.difference(rival), rival.difference(own)];
      // The rest may be in any words, if it says "high" where its rival says "low".
      const sides = OPPOSITES.map((pair) => pair.split(" "))
        .filter(([a, b]) => others.has(b) && !rival.has(a));
      const isOnItsSide = !isNegated && sides.some(([a]) => said.has(a)) &&
        !sides.some(([, b]) => said.has(b));
      const kept = said.intersection(ours).size;
      return !isOnItsSide &&
        (kept * 2 < ours.size || kept <= said.intersection(others).size);
    });
}

function kindOfValues(
  values: Reworded["values"],
  name: string,
  { roles, before }: Place,
): FaultKind {
  const repeats = new Set(before.match(NUMBER));
  const isDetail = values.every(([ours, theirs]) => {
    if (!ours) return theirs!.kind === "number" || values.length > 1;
    if (theirs) return roundAlike(ours.text, theirs.text);
    return !ours.mark &&
      (ours.kind !== "number" || repeats.has(ours.text)) &&
      values.length < name.split(/0|[-+*/]/).length - 1;
  });
  if (isDetail || roles.isPreamble(name) && !roles.varies(name)) {
    return "detail";
  }
  return values.some(([ours, theirs]) => ours && theirs)
    ? "wrong-value"
    : "missing-result";
}

/** Says whether two decimals agree to the digits of the shorter. */
function roundAlike(a: string, b: string): boolean {
  const digits = Math.min(
    ...[a, b].map((text) => text.split(".")[1]?.length ?? 0),
  );
  return digits > 0 && Math.abs(+a - +b) <= 0.5000001 / 10 ** digits;
}

/** A program that is all in one case has made one slip. */
function wholeCaseOf(text: string): string | undefined {
  if (text === text.toUpperCase()) return "upper case";
  return text === text.toLowerCase() ? "lower case" : undefined;
}

function lettersOf(text: string): string {
  return text.replace(PUNCTUATION, "").replace(/\P{L}/gu, "").toLowerCase();
}

function symbolsOf(text: string): string {
  return text.replace(PUNCTUATION, "").replace(/[\p{L}\p{M}]/gu, "");
}
