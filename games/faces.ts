/**
 * Small questions about a throw, from which scoring rules are built.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const faces = [3, 3, 2, 3, 2];
 * assert.equal(sum(faces), 13);
 * assert.equal(countOf(3, faces), 3);
 * assert.equal(sumOf(2, faces), 4);
 * assert.equal(mostAlike(faces), 3);
 * assert.ok(showsExactly([2, 2, 3, 3, 3], faces));
 * ```
 *
 * @module
 */

/** A throw: the face that each die shows, in the order of the dice. */
export type Faces = readonly number[];

/** Adds up all the faces. */
export function sum(faces: Faces): number {
  return faces.reduce((total, face) => total + face, 0);
}

/** Counts the dice that show `wanted`. */
export function countOf(wanted: number, faces: Faces): number {
  return faces.filter((face) => face === wanted).length;
}

/** Adds up only the dice that show `wanted`. */
export function sumOf(wanted: number, faces: Faces): number {
  return wanted * countOf(wanted, faces);
}

/** Gives the size of the largest group of dice that show the same face. */
export function mostAlike(faces: Faces): number {
  return Math.max(...faces.map((face) => countOf(face, faces)));
}

/** Says whether the dice show just the `wanted` faces, in any order. */
export function showsExactly(wanted: Faces, faces: Faces): boolean {
  return wanted.toSorted().join() === faces.toSorted().join();
}
