/**
 * Turns the addresses that a compiled program reports into lines of its source.
 *
 * @module
 */

import type { Run } from "../transcript/run.ts";
import type { Launch } from "./language.ts";

/** `names` holds what earlier runs of the same program have looked up. */
export async function withSitesNamed(
  run: Run,
  { nameSites }: Launch,
  names: Map<string, string[]>,
): Promise<Run> {
  if (!nameSites) return run;
  const sites = [
    ...run.draws.map(({ site }) => site),
    ...run.steps!.flatMap(({ calls }) => calls),
  ];
  const unnamed = [...new Set(sites)].filter((site) => !names.has(site));
  if (unnamed.length > 0) {
    const found = await nameSites(unnamed);
    unnamed.forEach((site, n) => names.set(site, found[n] ?? []));
  }
  const draws = run.draws.map((draw) => ({
    ...draw,
    site: names.get(draw.site)![0] ?? "",
  }));
  const steps = run.steps!.map((step) => ({
    ...step,
    calls: step.calls.flatMap((site) => names.get(site)!),
  }));
  return { ...run, draws, steps };
}
