/**
 * The `loaded-dice` command. It hands the games and their transcripts to a
 * command line that knows none of them.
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

// These come only now, since an old Deno might not even parse them.
const { EXTRAS, GAMES, loadCoaches, loadForms, seat } = await import(
  "./games/extras/games.ts"
);
const { main } = await import("./lib/cli/cli.ts");

Deno.exit(
  await main(Deno.args, {
    games: GAMES,
    defaultGame: "menu",
    seedsItself: Object.fromEntries(
      EXTRAS.map(([name, { seedsItself }]) => [name, seedsItself]),
    ),
    forms: loadForms,
    coaches: loadCoaches,
    seat,
    // As in `cli.ts`, the cast keeps a game from waiting for these to be read.
    starters: async () =>
      (await import("./games/extras/starters.ts" as string)).loadStarters(),
    bundled: async () =>
      (await import("./transcripts/index.ts" as string)).BUNDLED,
  }),
);
