// Written by `deno task index`. Do not edit.
import file0 from "./games-menu/calculator21/01-sample.transcript" with { type: "text" };
import file1 from "./games-menu/calculator21/02-exactly-21.transcript" with { type: "text" };
import file2 from "./games-menu/calculator21/03-thrown-value.transcript" with { type: "text" };
import file3 from "./games-menu/calculator21/04-operator.transcript" with { type: "text" };
import file4 from "./games-menu/calculator21/05-not-a-number.transcript" with { type: "text" };
import file5 from "./games-menu/calculator21/06-new-game.transcript" with { type: "text" };
import file6 from "./games-menu/crag/01-sample.transcript" with { type: "text" };
import file7 from "./games-menu/crag/02-throw-again.transcript" with { type: "text" };
import file8 from "./games-menu/crag/03-faces.transcript" with { type: "text" };
import file9 from "./games-menu/crag/04-no-faces.transcript" with { type: "text" };
import file10 from "./games-menu/crag/05-straights.transcript" with { type: "text" };
import file11 from "./games-menu/crag/06-straight-sums.transcript" with { type: "text" };
import file12 from "./games-menu/crag/07-straight-pairs.transcript" with { type: "text" };
import file13 from "./games-menu/crag/08-straight-near.transcript" with { type: "text" };
import file14 from "./games-menu/crag/09-straight-other.transcript" with { type: "text" };
import file15 from "./games-menu/crag/10-specials.transcript" with { type: "text" };
import file16 from "./games-menu/crag/11-specials-swapped.transcript" with { type: "text" };
import file17 from "./games-menu/crag/12-specials-pairs.transcript" with { type: "text" };
import file18 from "./games-menu/crag/13-specials-last-pair.transcript" with { type: "text" };
import file19 from "./games-menu/crag/14-specials-twelve.transcript" with { type: "text" };
import file20 from "./games-menu/crag/15-specials-fourteen.transcript" with { type: "text" };
import file21 from "./games-menu/crag/16-y-or-n.transcript" with { type: "text" };
import file22 from "./games-menu/crag/17-not-yes.transcript" with { type: "text" };
import file23 from "./games-menu/crag/18-capitals.transcript" with { type: "text" };
import file24 from "./games-menu/crag/19-entry-range.transcript" with { type: "text" };
import file25 from "./games-menu/crag/20-entry-used.transcript" with { type: "text" };
import file26 from "./games-menu/crag/21-whole-game.transcript" with { type: "text" };
import file27 from "./games-menu/crag/22-new-game.transcript" with { type: "text" };
import file28 from "./games-menu/elimination/01-sample.transcript" with { type: "text" };
import file29 from "./games-menu/elimination/02-lowest.transcript" with { type: "text" };
import file30 from "./games-menu/elimination/03-highest.transcript" with { type: "text" };
import file31 from "./games-menu/elimination/04-leading-zeros.transcript" with { type: "text" };
import file32 from "./games-menu/elimination/05-operator.transcript" with { type: "text" };
import file33 from "./games-menu/elimination/06-number.transcript" with { type: "text" };
import file34 from "./games-menu/elimination/07-not-a-number.transcript" with { type: "text" };
import file35 from "./games-menu/elimination/08-remainder.transcript" with { type: "text" };
import file36 from "./games-menu/elimination/09-divide-by-zero.transcript" with { type: "text" };
import file37 from "./games-menu/elimination/10-loss.transcript" with { type: "text" };
import file38 from "./games-menu/elimination/11-play-again.transcript" with { type: "text" };
import file39 from "./games-menu/elimination/12-new-game.transcript" with { type: "text" };
import file40 from "./games-menu/menu/01-shown.transcript" with { type: "text" };
import file41 from "./games-menu/menu/02-quit.transcript" with { type: "text" };
import file42 from "./games-menu/menu/03-small-q.transcript" with { type: "text" };
import file43 from "./games-menu/menu/04-invalid.transcript" with { type: "text" };
import file44 from "./games-menu/menu/05-elimination.transcript" with { type: "text" };
import file45 from "./games-menu/menu/06-calculator21.transcript" with { type: "text" };
import file46 from "./games-menu/menu/07-crag.transcript" with { type: "text" };
import file47 from "./games-menu/menu/08-yacht.transcript" with { type: "text" };
import file48 from "./games-menu/menu/09-small-letter.transcript" with { type: "text" };
import file49 from "./games-menu/suite.json" with { type: "text" };
import file50 from "./games-menu/yacht/01-sample.transcript" with { type: "text" };
import file51 from "./games-menu/yacht/02-throw-again.transcript" with { type: "text" };
import file52 from "./games-menu/yacht/03-faces.transcript" with { type: "text" };
import file53 from "./games-menu/yacht/04-no-faces.transcript" with { type: "text" };
import file54 from "./games-menu/yacht/05-specials.transcript" with { type: "text" };
import file55 from "./games-menu/yacht/06-specials-low.transcript" with { type: "text" };
import file56 from "./games-menu/yacht/07-specials-swapped.transcript" with { type: "text" };
import file57 from "./games-menu/yacht/08-specials-sums.transcript" with { type: "text" };
import file58 from "./games-menu/yacht/09-specials-near.transcript" with { type: "text" };
import file59 from "./games-menu/yacht/10-straight-ends.transcript" with { type: "text" };
import file60 from "./games-menu/yacht/11-y-or-n.transcript" with { type: "text" };
import file61 from "./games-menu/yacht/12-not-yes.transcript" with { type: "text" };
import file62 from "./games-menu/yacht/13-capitals.transcript" with { type: "text" };
import file63 from "./games-menu/yacht/14-entry-range.transcript" with { type: "text" };
import file64 from "./games-menu/yacht/15-entry-used.transcript" with { type: "text" };
import file65 from "./games-menu/yacht/16-whole-game.transcript" with { type: "text" };
import file66 from "./games-menu/yacht/17-new-game.transcript" with { type: "text" };
import file67 from "./horses/01-players.transcript" with { type: "text" };
import file68 from "./horses/02-scores.transcript" with { type: "text" };
import file69 from "./horses/03-more-scores.transcript" with { type: "text" };
import file70 from "./horses/04-five-ones.transcript" with { type: "text" };
import file71 from "./horses/05-count-wins.transcript" with { type: "text" };
import file72 from "./horses/06-count-holds.transcript" with { type: "text" };
import file73 from "./horses/07-pips-win.transcript" with { type: "text" };
import file74 from "./horses/08-three-rolls.transcript" with { type: "text" };
import file75 from "./horses/09-let-go.transcript" with { type: "text" };
import file76 from "./horses/10-limit.transcript" with { type: "text" };
import file77 from "./horses/11-tie.transcript" with { type: "text" };
import file78 from "./horses/12-tie-stands.transcript" with { type: "text" };
import file79 from "./horses/13-tie-beaten.transcript" with { type: "text" };
import file80 from "./horses/14-low-tie.transcript" with { type: "text" };
import file81 from "./horses/15-sample-1.transcript" with { type: "text" };
import file82 from "./horses/16-sample-2.transcript" with { type: "text" };
import file83 from "./horses/17-sample-3.transcript" with { type: "text" };
import file84 from "./horses/suite.json" with { type: "text" };
import file85 from "./reference/calculator21/1-first-throw.transcript" with { type: "text" };
import file86 from "./reference/calculator21/2-win.transcript" with { type: "text" };
import file87 from "./reference/calculator21/3-below-zero.transcript" with { type: "text" };
import file88 from "./reference/calculator21/4-refusals.transcript" with { type: "text" };
import file89 from "./reference/crag/1-first-throw.transcript" with { type: "text" };
import file90 from "./reference/crag/2-keep-all.transcript" with { type: "text" };
import file91 from "./reference/crag/3-throw-again.transcript" with { type: "text" };
import file92 from "./reference/crag/4-refusals.transcript" with { type: "text" };
import file93 from "./reference/crag/5-whole-game.transcript" with { type: "text" };
import file94 from "./reference/elimination/1-title.transcript" with { type: "text" };
import file95 from "./reference/elimination/2-steps.transcript" with { type: "text" };
import file96 from "./reference/elimination/3-early-win.transcript" with { type: "text" };
import file97 from "./reference/elimination/4-loss.transcript" with { type: "text" };
import file98 from "./reference/elimination/5-refusals.transcript" with { type: "text" };
import file99 from "./reference/horses/1-players.transcript" with { type: "text" };
import file100 from "./reference/horses/2-one-roll.transcript" with { type: "text" };
import file101 from "./reference/horses/3-keeping.transcript" with { type: "text" };
import file102 from "./reference/horses/4-tie.transcript" with { type: "text" };
import file103 from "./reference/horses/5-must-roll.transcript" with { type: "text" };
import file104 from "./reference/horses/6-refusals.transcript" with { type: "text" };
import file105 from "./reference/menu/1-quit.transcript" with { type: "text" };
import file106 from "./reference/menu/10-yacht-ends.transcript" with { type: "text" };
import file107 from "./reference/menu/2-invalid-choice.transcript" with { type: "text" };
import file108 from "./reference/menu/3-end-of-input.transcript" with { type: "text" };
import file109 from "./reference/menu/4-new-game.transcript" with { type: "text" };
import file110 from "./reference/menu/5-play-again.transcript" with { type: "text" };
import file111 from "./reference/menu/6-calculator21-again.transcript" with { type: "text" };
import file112 from "./reference/menu/7-crag.transcript" with { type: "text" };
import file113 from "./reference/menu/8-yacht.transcript" with { type: "text" };
import file114 from "./reference/menu/9-crag-ends.transcript" with { type: "text" };
import file115 from "./reference/yacht/1-first-throw.transcript" with { type: "text" };
import file116 from "./reference/yacht/2-keep-all.transcript" with { type: "text" };
import file117 from "./reference/yacht/3-throw-again.transcript" with { type: "text" };
import file118 from "./reference/yacht/4-refusals.transcript" with { type: "text" };
import file119 from "./reference/yacht/5-whole-game.transcript" with { type: "text" };
import file120 from "./reference/yacht/6-five-alike.transcript" with { type: "text" };
import file121 from "./samples/calculator21.transcript" with { type: "text" };
import file122 from "./samples/crag.transcript" with { type: "text" };
import file123 from "./samples/elimination.transcript" with { type: "text" };
import file124 from "./samples/horses-1.transcript" with { type: "text" };
import file125 from "./samples/horses-2.transcript" with { type: "text" };
import file126 from "./samples/horses-3.transcript" with { type: "text" };
import file127 from "./samples/menu.transcript" with { type: "text" };
import file128 from "./samples/play-again.transcript" with { type: "text" };
import file129 from "./samples/yacht.transcript" with { type: "text" };

/** The text of every bundled file, by its path. */
export const BUNDLED: Readonly<Record<string, string>> = {
  "games-menu/calculator21/01-sample.transcript": file0,
  "games-menu/calculator21/02-exactly-21.transcript": file1,
  "games-menu/calculator21/03-thrown-value.transcript": file2,
  "games-menu/calculator21/04-operator.transcript": file3,
  "games-menu/calculator21/05-not-a-number.transcript": file4,
  "games-menu/calculator21/06-new-game.transcript": file5,
  "games-menu/crag/01-sample.transcript": file6,
  "games-menu/crag/02-throw-again.transcript": file7,
  "games-menu/crag/03-faces.transcript": file8,
  "games-menu/crag/04-no-faces.transcript": file9,
  "games-menu/crag/05-straights.transcript": file10,
  "games-menu/crag/06-straight-sums.transcript": file11,
  "games-menu/crag/07-straight-pairs.transcript": file12,
  "games-menu/crag/08-straight-near.transcript": file13,
  "games-menu/crag/09-straight-other.transcript": file14,
  "games-menu/crag/10-specials.transcript": file15,
  "games-menu/crag/11-specials-swapped.transcript": file16,
  "games-menu/crag/12-specials-pairs.transcript": file17,
  "games-menu/crag/13-specials-last-pair.transcript": file18,
  "games-menu/crag/14-specials-twelve.transcript": file19,
  "games-menu/crag/15-specials-fourteen.transcript": file20,
  "games-menu/crag/16-y-or-n.transcript": file21,
  "games-menu/crag/17-not-yes.transcript": file22,
  "games-menu/crag/18-capitals.transcript": file23,
  "games-menu/crag/19-entry-range.transcript": file24,
  "games-menu/crag/20-entry-used.transcript": file25,
  "games-menu/crag/21-whole-game.transcript": file26,
  "games-menu/crag/22-new-game.transcript": file27,
  "games-menu/elimination/01-sample.transcript": file28,
  "games-menu/elimination/02-lowest.transcript": file29,
  "games-menu/elimination/03-highest.transcript": file30,
  "games-menu/elimination/04-leading-zeros.transcript": file31,
  "games-menu/elimination/05-operator.transcript": file32,
  "games-menu/elimination/06-number.transcript": file33,
  "games-menu/elimination/07-not-a-number.transcript": file34,
  "games-menu/elimination/08-remainder.transcript": file35,
  "games-menu/elimination/09-divide-by-zero.transcript": file36,
  "games-menu/elimination/10-loss.transcript": file37,
  "games-menu/elimination/11-play-again.transcript": file38,
  "games-menu/elimination/12-new-game.transcript": file39,
  "games-menu/menu/01-shown.transcript": file40,
  "games-menu/menu/02-quit.transcript": file41,
  "games-menu/menu/03-small-q.transcript": file42,
  "games-menu/menu/04-invalid.transcript": file43,
  "games-menu/menu/05-elimination.transcript": file44,
  "games-menu/menu/06-calculator21.transcript": file45,
  "games-menu/menu/07-crag.transcript": file46,
  "games-menu/menu/08-yacht.transcript": file47,
  "games-menu/menu/09-small-letter.transcript": file48,
  "games-menu/suite.json": file49,
  "games-menu/yacht/01-sample.transcript": file50,
  "games-menu/yacht/02-throw-again.transcript": file51,
  "games-menu/yacht/03-faces.transcript": file52,
  "games-menu/yacht/04-no-faces.transcript": file53,
  "games-menu/yacht/05-specials.transcript": file54,
  "games-menu/yacht/06-specials-low.transcript": file55,
  "games-menu/yacht/07-specials-swapped.transcript": file56,
  "games-menu/yacht/08-specials-sums.transcript": file57,
  "games-menu/yacht/09-specials-near.transcript": file58,
  "games-menu/yacht/10-straight-ends.transcript": file59,
  "games-menu/yacht/11-y-or-n.transcript": file60,
  "games-menu/yacht/12-not-yes.transcript": file61,
  "games-menu/yacht/13-capitals.transcript": file62,
  "games-menu/yacht/14-entry-range.transcript": file63,
  "games-menu/yacht/15-entry-used.transcript": file64,
  "games-menu/yacht/16-whole-game.transcript": file65,
  "games-menu/yacht/17-new-game.transcript": file66,
  "horses/01-players.transcript": file67,
  "horses/02-scores.transcript": file68,
  "horses/03-more-scores.transcript": file69,
  "horses/04-five-ones.transcript": file70,
  "horses/05-count-wins.transcript": file71,
  "horses/06-count-holds.transcript": file72,
  "horses/07-pips-win.transcript": file73,
  "horses/08-three-rolls.transcript": file74,
  "horses/09-let-go.transcript": file75,
  "horses/10-limit.transcript": file76,
  "horses/11-tie.transcript": file77,
  "horses/12-tie-stands.transcript": file78,
  "horses/13-tie-beaten.transcript": file79,
  "horses/14-low-tie.transcript": file80,
  "horses/15-sample-1.transcript": file81,
  "horses/16-sample-2.transcript": file82,
  "horses/17-sample-3.transcript": file83,
  "horses/suite.json": file84,
  "reference/calculator21/1-first-throw.transcript": file85,
  "reference/calculator21/2-win.transcript": file86,
  "reference/calculator21/3-below-zero.transcript": file87,
  "reference/calculator21/4-refusals.transcript": file88,
  "reference/crag/1-first-throw.transcript": file89,
  "reference/crag/2-keep-all.transcript": file90,
  "reference/crag/3-throw-again.transcript": file91,
  "reference/crag/4-refusals.transcript": file92,
  "reference/crag/5-whole-game.transcript": file93,
  "reference/elimination/1-title.transcript": file94,
  "reference/elimination/2-steps.transcript": file95,
  "reference/elimination/3-early-win.transcript": file96,
  "reference/elimination/4-loss.transcript": file97,
  "reference/elimination/5-refusals.transcript": file98,
  "reference/horses/1-players.transcript": file99,
  "reference/horses/2-one-roll.transcript": file100,
  "reference/horses/3-keeping.transcript": file101,
  "reference/horses/4-tie.transcript": file102,
  "reference/horses/5-must-roll.transcript": file103,
  "reference/horses/6-refusals.transcript": file104,
  "reference/menu/1-quit.transcript": file105,
  "reference/menu/10-yacht-ends.transcript": file106,
  "reference/menu/2-invalid-choice.transcript": file107,
  "reference/menu/3-end-of-input.transcript": file108,
  "reference/menu/4-new-game.transcript": file109,
  "reference/menu/5-play-again.transcript": file110,
  "reference/menu/6-calculator21-again.transcript": file111,
  "reference/menu/7-crag.transcript": file112,
  "reference/menu/8-yacht.transcript": file113,
  "reference/menu/9-crag-ends.transcript": file114,
  "reference/yacht/1-first-throw.transcript": file115,
  "reference/yacht/2-keep-all.transcript": file116,
  "reference/yacht/3-throw-again.transcript": file117,
  "reference/yacht/4-refusals.transcript": file118,
  "reference/yacht/5-whole-game.transcript": file119,
  "reference/yacht/6-five-alike.transcript": file120,
  "samples/calculator21.transcript": file121,
  "samples/crag.transcript": file122,
  "samples/elimination.transcript": file123,
  "samples/horses-1.transcript": file124,
  "samples/horses-2.transcript": file125,
  "samples/horses-3.transcript": file126,
  "samples/menu.transcript": file127,
  "samples/play-again.transcript": file128,
  "samples/yacht.transcript": file129,
};
