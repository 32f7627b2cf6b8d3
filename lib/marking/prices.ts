/**
 * The prices that an instructor may set, in a suite or for one class.
 *
 * @module
 */

import { createHash } from "node:crypto";
import * as v from "valibot";
import { FAULT_KINDS } from "../judge/fault.ts";

/** Marks, a share of the task, nothing, the price of a slip, or that of a fault of logic. */
export type Price = number | `${number}%` | "accept" | "slip" | "fail";

export const A_PRICE =
  'marks such as 2.5, a share of the task such as "10%", or "accept", "slip", "fail" or "usual"';

/** Reads a price as a person writes it. */
export function priceFrom(written: unknown): Price | "usual" | undefined {
  const text = String(written).trim().toLowerCase();
  const [, number, percent] = text.match(/^(\d*[.,]?\d+) *(%?)$/) ?? [];
  if (!number) {
    return (["accept", "slip", "fail", "usual"] as const).find((word) =>
      word === text
    );
  }
  const amount = Number(number.replace(",", "."));
  return !percent ? amount : amount <= 100 ? `${amount}%` : undefined;
}

export const MARKS = v.pipe(v.number(), v.minValue(0), v.finite());

const PRICE = v.pipe(
  v.unknown(),
  v.check((text) => priceFrom(text) !== undefined, `A price is ${A_PRICE}.`),
  v.transform((text) => priceFrom(text)!),
);

/** Prices go by the id of a fault, or by its kind. */
export const PRICES_SCHEMA = v.optional(v.record(v.string(), PRICE), {});

/** Stands for an id where students can read it, since it may quote a hidden transcript. */
export function disguised(id: string): string {
  return Object.hasOwn(FAULT_KINDS, id) || /^#\w{16}$/.test(id)
    ? id
    : `#${createHash("sha256").update(id).digest("hex").slice(0, 16)}`;
}

export function isSet(price?: Price | "usual"): price is Price {
  return price !== undefined && price !== "usual";
}
