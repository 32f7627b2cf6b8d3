// Written by `deno task index`. Do not edit.
import file0 from "./reference/calculator21/1-first-throw.transcript" with { type: "text" };
import file1 from "./reference/calculator21/2-win.transcript" with { type: "text" };
import file2 from "./reference/calculator21/3-below-zero.transcript" with { type: "text" };
import file3 from "./reference/calculator21/4-refusals.transcript" with { type: "text" };
import file4 from "./reference/crag/1-first-throw.transcript" with { type: "text" };
import file5 from "./reference/crag/2-keep-all.transcript" with { type: "text" };
import file6 from "./reference/crag/3-throw-again.transcript" with { type: "text" };
import file7 from "./reference/crag/4-refusals.transcript" with { type: "text" };
import file8 from "./reference/crag/5-whole-game.transcript" with { type: "text" };
import file9 from "./reference/elimination/1-title.transcript" with { type: "text" };
import file10 from "./reference/elimination/2-steps.transcript" with { type: "text" };
import file11 from "./reference/elimination/3-early-win.transcript" with { type: "text" };
import file12 from "./reference/elimination/4-loss.transcript" with { type: "text" };
import file13 from "./reference/elimination/5-refusals.transcript" with { type: "text" };
import file14 from "./reference/horses/1-players.transcript" with { type: "text" };
import file15 from "./reference/horses/2-one-roll.transcript" with { type: "text" };
import file16 from "./reference/horses/3-keeping.transcript" with { type: "text" };
import file17 from "./reference/horses/4-tie.transcript" with { type: "text" };
import file18 from "./reference/horses/5-must-roll.transcript" with { type: "text" };
import file19 from "./reference/horses/6-refusals.transcript" with { type: "text" };
import file20 from "./reference/menu/1-quit.transcript" with { type: "text" };
import file21 from "./reference/menu/10-yacht-ends.transcript" with { type: "text" };
import file22 from "./reference/menu/2-invalid-choice.transcript" with { type: "text" };
import file23 from "./reference/menu/3-end-of-input.transcript" with { type: "text" };
import file24 from "./reference/menu/4-new-game.transcript" with { type: "text" };
import file25 from "./reference/menu/5-play-again.transcript" with { type: "text" };
import file26 from "./reference/menu/6-calculator21-again.transcript" with { type: "text" };
import file27 from "./reference/menu/7-crag.transcript" with { type: "text" };
import file28 from "./reference/menu/8-yacht.transcript" with { type: "text" };
import file29 from "./reference/menu/9-crag-ends.transcript" with { type: "text" };
import file30 from "./reference/yacht/1-first-throw.transcript" with { type: "text" };
import file31 from "./reference/yacht/2-keep-all.transcript" with { type: "text" };
import file32 from "./reference/yacht/3-throw-again.transcript" with { type: "text" };
import file33 from "./reference/yacht/4-refusals.transcript" with { type: "text" };
import file34 from "./reference/yacht/5-whole-game.transcript" with { type: "text" };
import file35 from "./reference/yacht/6-five-alike.transcript" with { type: "text" };
import file36 from "./samples/calculator21.transcript" with { type: "text" };
import file37 from "./samples/crag.transcript" with { type: "text" };
import file38 from "./samples/elimination.transcript" with { type: "text" };
import file39 from "./samples/horses-1.transcript" with { type: "text" };
import file40 from "./samples/horses-2.transcript" with { type: "text" };
import file41 from "./samples/horses-3.transcript" with { type: "text" };
import file42 from "./samples/menu.transcript" with { type: "text" };
import file43 from "./samples/play-again.transcript" with { type: "text" };
import file44 from "./samples/yacht.transcript" with { type: "text" };

/** The text of every bundled file, by its path. */
export const BUNDLED: Readonly<Record<string, string>> = {
  "reference/calculator21/1-first-throw.transcript": file0,
  "reference/calculator21/2-win.transcript": file1,
  "reference/calculator21/3-below-zero.transcript": file2,
  "reference/calculator21/4-refusals.transcript": file3,
  "reference/crag/1-first-throw.transcript": file4,
  "reference/crag/2-keep-all.transcript": file5,
  "reference/crag/3-throw-again.transcript": file6,
  "reference/crag/4-refusals.transcript": file7,
  "reference/crag/5-whole-game.transcript": file8,
  "reference/elimination/1-title.transcript": file9,
  "reference/elimination/2-steps.transcript": file10,
  "reference/elimination/3-early-win.transcript": file11,
  "reference/elimination/4-loss.transcript": file12,
  "reference/elimination/5-refusals.transcript": file13,
  "reference/horses/1-players.transcript": file14,
  "reference/horses/2-one-roll.transcript": file15,
  "reference/horses/3-keeping.transcript": file16,
  "reference/horses/4-tie.transcript": file17,
  "reference/horses/5-must-roll.transcript": file18,
  "reference/horses/6-refusals.transcript": file19,
  "reference/menu/1-quit.transcript": file20,
  "reference/menu/10-yacht-ends.transcript": file21,
  "reference/menu/2-invalid-choice.transcript": file22,
  "reference/menu/3-end-of-input.transcript": file23,
  "reference/menu/4-new-game.transcript": file24,
  "reference/menu/5-play-again.transcript": file25,
  "reference/menu/6-calculator21-again.transcript": file26,
  "reference/menu/7-crag.transcript": file27,
  "reference/menu/8-yacht.transcript": file28,
  "reference/menu/9-crag-ends.transcript": file29,
  "reference/yacht/1-first-throw.transcript": file30,
  "reference/yacht/2-keep-all.transcript": file31,
  "reference/yacht/3-throw-again.transcript": file32,
  "reference/yacht/4-refusals.transcript": file33,
  "reference/yacht/5-whole-game.transcript": file34,
  "reference/yacht/6-five-alike.transcript": file35,
  "samples/calculator21.transcript": file36,
  "samples/crag.transcript": file37,
  "samples/elimination.transcript": file38,
  "samples/horses-1.transcript": file39,
  "samples/horses-2.transcript": file40,
  "samples/horses-3.transcript": file41,
  "samples/menu.transcript": file42,
  "samples/play-again.transcript": file43,
  "samples/yacht.transcript": file44,
};
