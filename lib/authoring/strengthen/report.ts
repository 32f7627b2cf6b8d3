/**
 * Tells an instructor what `strengthen` found, by source line.
 *
 * @module
 */

import { basename } from "node:path";
import { counted } from "../../marking/results.ts";
import { sharedStart } from "../../transcript/match.ts";
import { clipped, quoted, visible } from "../../transcript/visible.ts";
import type { Playthrough } from "./play.ts";
import type { Addition } from "./saving.ts";
import type { Quarry } from "./search.ts";
import type { Strengthened } from "./strengthen.ts";

const HEADINGS: Partial<Record<Quarry["status"], string>> = {
  exposed: "The suite missed these, and a new transcript catches each:",
  unseen:
    "No run was found in which these show. Each may be harmless, or need a transcript of your own:",
  untestable:
    "These change a run, but no fair test was found: the suite allows any text there, or check would pass them or leave them to a person:",
  missed:
    "The suite misses these, and the search was stopped before it had done with them:",
};

/** `files` gives the path of each new transcript. */
export function reportOf(
  { quarries, crashes }: Strengthened,
  files: ReadonlyMap<Addition, string>,
  isDry: boolean = false,
): string[] {
  const having = (status: string): Quarry[] =>
    quarries.filter((each) => each.status === status);
  const lineOf = (
    { bug: { path, line, was, now }, catcher }: Quarry,
  ): string => {
    // Of a long expression, only the end from just before the change is shown.
    const from = was.length > 50 ? Math.max(0, sharedStart(was, now) - 20) : 0;
    const [right, wrong] = [was, now].map((code) =>
      clipped((from > 0 ? "…" : "") + code.slice(from), 50)
    );
    const change = now ? `${right}  →  ${wrong}` : `without ${right}`;
    const by = catcher
      ? `  (${basename(files.get(catcher)!, ".transcript")})`
      : "";
    return `  ${clipped(path)}:${line}  ${change}${by}`;
  };
  const section = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? [heading, ...lines, ""] : [];

  const untried = having("untried").length;
  const total = quarries.length - untried - having("broken").length;
  const before = having("caught").length;
  const after = before + having("exposed").length;
  const added = counted(files.size, "transcript");
  return [
    ...Object.entries(HEADINGS).flatMap(([status, heading]) =>
      section(heading, having(status).map(lineOf))
    ),
    ...section(
      "The model itself goes wrong in these runs, which were not saved:",
      crashes.flatMap(crashLines),
    ),
    ...section(
      isDry
        ? `It would add ${added}:`
        : `Added ${added}. Read each against your handout:`,
      [...files].map(([addition, file]) =>
        `  ${visible(file)}${
          addition.isHidden ? " (hidden, like its data)" : ""
        }`
      ),
    ),
    `Of ${counted(total, "small bug")}, the suite caught ${before}${
      files.size > 0
        ? `, and ${isDry ? "would catch" : "now catches"} ${after}.`
        : ". Nothing was added."
    }`,
    ...untried > 0
      ? [
        `It was stopped with ${untried} more not tried, so the suite may still be weak. Another run starts afresh: give it longer.`,
      ]
      : [],
  ];
}

function crashLines({ moves, run: { ending } }: Playthrough): string[] {
  const steps = moves.flatMap(({ input, dice }, n) => {
    const values = dice.slice(0, 10).map(({ asked, index }) =>
      typeof asked === "string" ? "?" : asked.low + index
    );
    return [
      ...n > 0 ? [`typed ${quoted(input ?? "")}`] : [],
      ...values.length > 0 ? [`drew ${values.join(" ")}`] : [],
    ];
  });
  return [
    `  ${clipped("cause" in ending ? ending.cause : "", 200)}`,
    `    after: ${steps.length > 16 ? "…; " : ""}${
      steps.slice(-16).join("; ") || "starting"
    }`,
  ];
}
