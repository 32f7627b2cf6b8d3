/**
 * Stops a Deno that is too old, with one sentence. It must be the first import,
 * and no static import after it may lead to a text import: an old Deno refuses
 * those before it runs anything.
 *
 * @module
 */

const [major, minor, patch] = Deno.version.deno.split(".")
  .map((part) => parseInt(part));

if ((major - 2 || minor - 8 || patch - 3) < 0) {
  console.error(
    `Loaded Dice needs Deno 2.8.3 or later, and this is ${Deno.version.deno}: run "deno upgrade".`,
  );
  Deno.exit(2);
}
