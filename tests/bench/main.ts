// `deno task bench [NAME...]`: each speed target, and whether it is met.

import { missed } from "./measure.ts";

for (
  const name of Deno.args.length > 0 ? Deno.args : [
    "replay",
    "coach",
    "solver",
    "paste",
    "failures",
    "strengthen",
    "programs",
    "page",
  ]
) {
  await import(`./${name}.ts`);
}
Deno.exit(missed.length > 0 ? 1 : 0);
