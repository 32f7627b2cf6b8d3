// Each file here is laid out as its service's source lays it out.

import assert from "node:assert/strict";
import { Roster } from "../../lib/marking/roster/roster.ts";
import type { Standing } from "../../lib/marking/standing.ts";

/** `who` is a name, with `#` and the service's number after it. */
function marked(who: string, final: number, more: Partial<Standing> = {}) {
  const [name, id] = who.split("#");
  const status = "marked" as const;
  return { name, id, status, remark: "", byHand: [], final, ...more };
}

/** Fills a roster with marks that are out of 100. */
function fill(text: string, ...everyone: Standing[]) {
  const roster = new Roster({ path: "r.csv", text }, "Dice");
  const { notes, ...rest } = roster.filled(everyone, 100, true);
  return { ...rest, roster, notes: notes.join("\n") };
}

const CANVAS =
  `Student,ID,SIS Login ID,Section,Notes,Essay (7),Dice (8),Final Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,10.00,(read only)
"Lee, Ann",101,al,A,keen,4.00,,80.00
"Kim, Jo",102,jk,A,,3.00,2.50,60.00
"Roe, Sam",103,sr,A,,2.00,EX,40.00
"Poe, Al",104,ap,A,,2.00,N/A,40.00
"Ng, Zoë",105,zn,A,,2.00,1.00,40.00
"Student, Test",999,,A,,,,
`;
const CLASS = [
  marked("leeann#101", 72),
  marked("kimjo#102", 110),
  marked("roesam#103", 50),
  marked("poeal#104", 50),
];
const IMPORT = `Student,ID,SIS Login ID,Section,Dice (8)
"Lee, Ann",101,al,A,7.2
"Kim, Jo",102,jk,A,11
`;

Deno.test("Canvas gets one column, scaled, and only the cells that we fill", () => {
  const { text, notes, refusal } = fill(CANVAS, ...CLASS);
  assert.deepEqual([text, refusal], [IMPORT, undefined]);
  assert.match(notes, /2 marks for the column "Dice \(8\)", in place of 1/);
  assert.match(notes, /scaled from out of 100 to that column's 10\./);
  assert.match(notes, /excused or the mark is locked: Roe, Sam; Poe, Al\./);
  assert.match(notes, /with no submission: Ng, Zoë\.$/);
});

Deno.test("a roster that a spreadsheet saved gives the same result", () => {
  const continental = CANVAS.replace(/,(?! )/g, ";").replace(/\.(?=\d)/g, ",");
  const { notes } = fill(CANVAS, ...CLASS);
  let n = 0;
  for (
    const text of [
      continental,
      CANVAS.replaceAll(" ", "\u00a0"),
      continental.replaceAll('"', ""),
      CANVAS.replace(/,(?! )/g, "\t"),
      CANVAS.replace(/\d+\.\d+/g, (all) => `"${all.replace(".", ",")}"`),
      CANVAS.replace(/\n/g, () => ["\r\n", "\n", "\r"][n++ % 3]),
      CANVAS.replaceAll("\n", "\n,,,,,,,\n\n"),
      `Marks for "Programming 1", 2026,,,\n\n${CANVAS}`,
      `sep=;\nNoten;;;\n;;;\n${continental}`,
    ]
  ) {
    const filled = fill(text, ...CLASS);
    assert.deepEqual([filled.text, filled.notes], [IMPORT, notes], text);
  }
});

Deno.test("Canvas's names may come in two columns, and its numbers with thousands", () => {
  const { text, notes } = fill(
    `LastName;FirstName;ID;SIS Login ID;Section;Dice (8)
    Points Possible;;;;;1.000,00
Lee;Ann;101;al;A;
Student;Test;999;;A;`,
    marked("leeann#101", 72),
  );
  assert.equal(
    text,
    "LastName,FirstName,ID,SIS Login ID,Section,Dice (8)\nLee,Ann,101,al,A,720\n",
  );
  assert.doesNotMatch(notes, /no submission/);
});

Deno.test("no cell is filled while marks by hand are to come", () => {
  const { text, notes } = fill(
    CANVAS,
    marked("leeann#101", 72, { byHand: [10, 2] }),
    marked("kimjo#102", 60, { byHand: [10, undefined] }),
  );
  assert.equal(text, IMPORT.replace(/.*Kim.*\n/, ""));
  assert.match(notes, /marks by hand: Kim, Jo\./);
  const none = fill(CANVAS, marked("kimjo#102", 60, { byHand: [undefined] }));
  assert.doesNotMatch(none.text, /Kim/);
});

Deno.test("a Canvas group is refused, until a column names its members", () => {
  const team = marked("team_3#101", 80);
  const refused = fill(CANVAS, team, marked("kimjo#102", 110));
  assert.doesNotMatch(refused.text, /Lee/);
  assert.match(refused.notes, /a column called Group\): team_3\./);

  const named = CANVAS.replace("Notes", "Group").replace("keen", "Team_3")
    .replace("jk,A,", "jk,A,Team_3");
  assert.equal(fill(named, team).text, IMPORT.replace(/7\.2|11/g, "8"));
});

Deno.test("a roster that matches nobody is refused", () => {
  const { text, refusal, notes } = fill(CANVAS, marked("anon_Ab3xY#Ab3xY", 9));
  assert.equal(text, "Student,ID,SIS Login ID,Section,Dice (8)\n");
  assert.match(refusal!, /^r.csv matches nobody/);
  assert.match(notes, /until Canvas says who they are: anon_Ab3xY\./);
});

const WORKSHEET =
  `Identifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 7","Ann Lee",al@x.edu,"Submitted for grading -  - ",,10.00,Yes,"Monday, 2 March 2026, 9:00 AM",-,
"Participant 8","Jo Kim",jk@x.edu,"Submitted for grading - 2 days 1 hour late - Graded",5.00,10.00,Yes,"Monday, 2 March 2026, 9:00 AM","Friday, 6 March 2026, 1:00 PM",Good
"Participant 9","Sam Roe",sr@x.edu,"Draft (not submitted)",,10.00,Yes,"Monday, 2 March 2026, 9:00 AM",-,
"Participant 10","Al Poe",ap@x.edu,"Submitted for grading - Extension granted until: Friday, 6 March 2026, 1:00 PM",3.00,10.00,No,"Monday, 2 March 2026, 9:00 AM",-,
`;
const MOODLERS = [
  marked("Ann Lee#7", 72),
  marked("Jo Kim#8", 110),
  marked("Sam Roe#9", 50),
  marked("Al Poe#10", 50),
];

Deno.test("Moodle's drafts, locks, lateness and maximum are heeded", () => {
  const { text, notes, roster } = fill(WORKSHEET, ...MOODLERS);
  assert.equal(
    text,
    `Identifier,Full name,Email address,Grade,Last modified (grade)
Participant 7,Ann Lee,al@x.edu,7.2,-
Participant 8,Jo Kim,jk@x.edu,10,"Friday, 6 March 2026, 1:00 PM"
`,
  );
  assert.match(notes, /Cut to the maximum of 10: Jo Kim\./);
  assert.match(notes, /says "Draft \(not submitted\)": Sam Roe\./);
  assert.match(notes, /locked: Al Poe\./);
  assert.match(notes, /Before a second import, export it afresh/);
  assert.deepEqual(
    MOODLERS.filter((each) => roster.isLate(each)),
    [MOODLERS[1]],
  );
  const set = marked("Sam Roe#9", 50, { reason: "Forgot to press Submit" });
  assert.match(fill(WORKSHEET, set).text, /Sam Roe,sr@x.edu,5,-/);
});

Deno.test("Moodle's worksheet is read in any language", () => {
  const german =
    `ID,"Vollständiger Name",E-Mail-Adresse,Status,Bewertung,Bestwertung,"Bewertung kann geändert werden","Zuletzt geändert (Abgabe)","Zuletzt geändert (Bewertung)","Feedback als Kommentar"
Teilnehmer/in7,"Ann Lee",al@x.de,"Zur Bewertung abgegeben - 3 Tage zu spät",,"20,00",Ja,"Montag, 2. März 2026, 09:00",-,
Teilnehmer/in9,"Sam Roe",sr@x.de,"Entwurf (nicht abgegeben)",,"20,00",Ja,"Montag, 2. März 2026, 09:00",-,
Teilnehmer/in10,"Al Poe",ap@x.de,"Zur Bewertung abgegeben",,"20,00",Nein,"Montag, 2. März 2026, 09:00",-,`;
  const { text, roster } = fill(german, ...MOODLERS);
  assert.equal(
    text,
    "ID,Vollständiger Name,Bewertung,Zuletzt geändert (Bewertung)\nTeilnehmer/in7,Ann Lee,14.4,-\n",
  );
  assert.ok(roster.isLate(MOODLERS[0]));

  // Nothing but its shape is known of this one, whose marks are all full.
  const unknown = "α,β,γ,δ,ε,ζ,η,θ\nΜέλος 7,Ann Lee,ok,20,20,ν,-,-";
  assert.equal(
    fill(unknown, MOODLERS[0]).text,
    "α,β,δ,θ\nΜέλος 7,Ann Lee,14.4,-\n",
  );
});

Deno.test("a Moodle group's mark goes to its members, and not to its number", () => {
  const sheet = (names: boolean) =>
    `Identifier,Full name,Group,Grade,Maximum grade,Last modified (grade)
Participant 7,Ann Lee,Red,,10.00,-
Participant 8,Jo Kim,Blue,,10.00,-
Participant 9,Sam Roe,Blue,,10.00,-`.replace(
      /^([^,]*)(,[^,]*)/gm,
      names ? "$&" : "$1",
    );
  const marksIn = (text: string, ...everyone: Standing[]) =>
    fill(text, ...everyone).text.match(/\d+(?=,)/g)?.join();
  for (const names of [true, false]) {
    assert.equal(marksIn(sheet(names), marked("Blue#7", 60)), "8,6,9,6");
    assert.equal(marksIn(sheet(names), marked("Green#7", 60)), undefined);
  }
  // Before Moodle 4.1 each member had a copy, and blind marking hides names.
  assert.equal(marksIn(sheet(true), marked("Red-Ann Lee#7", 60)), "7,6");
  assert.equal(marksIn(sheet(false), marked("Participant#7", 60)), "7,6");
  assert.equal(marksIn(WORKSHEET, marked("Blue#7", 60)), undefined);
});

Deno.test("a Moodle scale takes no number", () => {
  const { text, refusal } = fill(
    'Identifier,Full name,Grade,Scale\nParticipant 7,Ann Lee,,"Fail\nPass"',
    MOODLERS[0],
  );
  assert.doesNotMatch(text, /Ann/);
  assert.match(refusal!, /words of a scale/);
});

Deno.test("a plain list is matched by name or login, and holds no formula", () => {
  const { text, notes } = fill(
    "Name,Username,Room,Mark\n=Ann Lee,al,4,\nJo Kim,jk,4,\nJo Kim,jk2,5,",
    marked("al", 72),
    marked("kim_jo", 60),
  );
  assert.equal(text, "Name,Username,Mark\n'=Ann Lee,al,72\n");
  assert.match(notes, /out of 100, since the roster does not give/);
  assert.match(notes, /fits more than one: kim_jo\./);
});

Deno.test("a list of logins is not taken for Moodle's worksheet", () => {
  for (
    const [text, expected] of [
      [
        "Username,Lab 1,Credits,Mark\ns1001,8,15,\ns1002,7,15,",
        "Username,Mark",
      ],
      ["Username,Mark,Year,Seen\ns1001,,2,-", "Username,Mark"],
      ["ID,Mark,Resit\ns1001,,No", "ID,Mark"],
      ["Name,Programming\nID,Room,Floor,Desk,Mark\ns1001,1,1,1,", "ID,Mark"],
    ]
  ) {
    assert.equal(
      fill(text, marked("s1001", 72)).text,
      `${expected}\ns1001,72\n`,
    );
  }
  assert.throws(
    () => fill("Name,Mark,Out of\nAl,,10\nJo,,20"),
    /several numbers under "Out of"/,
  );
});

Deno.test("other numbers on a worksheet are not taken for its maximum", () => {
  const text =
    "ID,Name,ID-Nummer,Abteilung,Bewertung,Bestwertung\nTeilnehmer/in7,Ann Lee,4711,12,,20";
  assert.equal(
    fill(text, MOODLERS[0]).text,
    "ID,Name,Bewertung\nTeilnehmer/in7,Ann Lee,14.4\n",
  );
});

Deno.test("a name that is a student's and a group's gives nobody a mark", () => {
  const { text, notes } = fill(
    "ID,Name,Group,Mark\n1,Ann Lee,2,\n2,Jo Kim,1,\n3,Sam Roe,1,",
    ...[marked("1", 100), marked("2", 70), marked("3", 50)],
  );
  assert.equal(text, "ID,Name,Mark\n3,Sam Roe,50\n");
  assert.match(notes, /fits more than one: 1; 2\./);
});

Deno.test("of two strange states, neither is guessed to be the draft", () => {
  const text = WORKSHEET.replace(/Submitted[^"]*/g, "Palautettu").replace(
    /Draft[^"]*/,
    "Luonnos",
  );
  assert.doesNotMatch(fill(text, MOODLERS[0], MOODLERS[2]).text, /Participant/);
  assert.match(fill(text, ...MOODLERS).notes, /2 marks[^]*"Luonnos": Sam Roe/);
});

Deno.test("another assignment's marks are not replaced on a guess", () => {
  const text =
    "Student,ID,Section,Essay (7)\nPoints Possible,,,100\nAnn Lee,101,A,4";
  assert.match(fill(text, CLASS[0]).refusal!, /under "Essay \(7\)".*--column/);
  assert.doesNotMatch(fill(text, CLASS[0]).text, /Ann/);
  const named = new Roster({ path: "r.csv", text, column: "essay" }, "Dice");
  assert.match(named.filled([CLASS[0]], 100, true).text, /Ann Lee,101,A,72/);
});

Deno.test("Canvas's gradebook is refused without its maximum", () => {
  assert.throws(() => fill(CANVAS.replace(/.*Points.*\n/, "")), /lost its row/);
  assert.match(
    fill(CANVAS.replace(",101,", ",101.0,"), ...CLASS).text,
    /al,A,7.2/,
  );
});
