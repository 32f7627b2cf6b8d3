/**
 * Small questions about a throw, from which scoring rules are built.
 *
 * ```example
 * const faces = [3, 3, 2, 3, 2];
 * sum(faces) gives 13
 * countOf(3, faces) gives 3
 * sumOf(2, faces) gives 4
 * mostAlike(faces) gives 3
 * showsExactly([2, 2, 3, 3, 3], faces) gives true
 * ```
 *
 * @module
 */

/**
 * A throw: an array with the face that each die shows. `readonly` means that a
 * function may look at the array, but not change it.
 */
export type Faces = readonly number[];

/** Adds up all the faces. */
export function sum(faces: Faces): number {
  let total = 0;
  // This loop goes round once for each face in the array.
  for (const face of faces) {
    total += face;
  }
  return total;
}

/** Counts the dice that show `wanted`. */
export function countOf(wanted: number, faces: Faces): number {
  let count = 0;
  for (const face of faces) {
    if (face === wanted) {
      count++;
    }
  }
  return count;
}

/** Adds up only the dice that show `wanted`. */
export function sumOf(wanted: number, faces: Faces): number {
  return wanted * countOf(wanted, faces);
}

/** Gives the size of the largest group of dice that show the same face. */
export function mostAlike(faces: Faces): number {
  let most = 0;
  for (const face of faces) {
    most = Math.max(most, countOf(face, faces));
  }
  return most;
}

/**
 * Says whether the dice show just the `wanted` faces, in any order. There is
 * one wanted face for each die.
 */
export function showsExactly(wanted: Faces, faces: Faces): boolean {
  for (const face of wanted) {
    if (countOf(face, faces) !== countOf(face, wanted)) {
      return false;
    }
  }
  return true;
}
