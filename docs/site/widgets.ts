/**
 * What the site puts in place of a `play`, `step` or `write` comment. The scripts in
 * `browser/` bring these to life.
 *
 * @module
 */

import { EXTRAS } from "../../games/extras/games.ts";
import { gameProgram } from "../../lib/transcript/game_program.ts";
import { queueScript } from "../../lib/transcript/queue.ts";
import { html, type Markup } from "../../lib/html.ts";
import { UserError } from "../../lib/user_error.ts";
import { gameOf, transcriptNamed } from "./project.ts";

const COMMENT = /^<!-- (\w+): (\S+) (.*)-->/;

/** Gives the HTML for a comment. Most become nothing. */
export async function widgetFor(comment: string): Promise<string> {
  const [, kind, name, note] = comment.match(COMMENT) ?? [];
  if (kind === "play") return player(name).markup;
  if (kind === "write") return exercises(name).markup;
  if (kind === "step") return (await stepper(name, note.trim())).markup;
  return "";
}

/** Who may sit down to a game that is otherwise played alone. */
const COMPANIES = {
  "Alone": {},
  "Against an easy computer": { bots: 1, easy: true },
  "Against a perfect computer": { bots: 1 },
  "Two people": { players: 2 },
  "Three people": { players: 3 },
};

function player(game: string): Markup {
  const extras = new Map(EXTRAS).get(game);
  if (!extras) throw new UserError(`There is no game called ${game}.`);
  const options = Object.entries(COMPANIES).map(([label, company]) =>
    html`<option value="${JSON.stringify(company)}">${label}</option>`
  );
  const company = html`<select aria-label="Who plays">${options}</select>`;
  return html`
    <section class="game" data-game="${game}" aria-label="Play the game"
      tabindex="-1">
      <button class="stop" hidden>Stop</button>
      <div class="log" role="log" tabindex="0" aria-label="The game so far"></div>
      <div class="board"></div>
      <div class="voice" role="status"></div>
      <div class="start buttons">
        <div class="kept buttons" hidden>
          <button class="resume primary">Resume your game</button>
          <span></span>
        </div>
        <button class="begin primary">Play it here</button>
        ${extras.several === "if asked" ? company : ""}
        <label><input type="checkbox"> End with a review</label>
      </div>
    </section>
  `;
}

function exercises(task: string): Markup {
  return html`
    <section class="exercises" data-task="${task}" aria-label="Exercises">
      <button class="primary">Write it here</button>
    </section>
  `;
}

/** Runs the game itself, so that a transcript's `...` is filled in. */
async function stepper(name: string, note: string): Promise<Markup> {
  const transcript = transcriptNamed(name);
  const script = queueScript(transcript);
  const { output } = await gameProgram(gameOf(transcript))(script);
  const steps = output.map((text, step) => {
    const typed = html`<kbd>${script.inputs[step - 1] || "⏎"}</kbd>`;
    return html`<span>${step === 0 ? "" : [typed, "\n"]}${text}</span>`;
  });
  const last = steps.length - 1;
  const tallest = Math.max(...output.map((text) => text.split("\n").length));
  return html`
    <details class="stepper">
      <summary>Step through a whole run</summary>
      ${note ? html`<p>${note}</p>` : ""}
      <pre class="steps" tabindex="0" style="--lines: ${tallest}">${steps}</pre>
      <div class="buttons">
        <button name="back">Back</button>
        <input type="range" value="0" max="${last}" aria-label="Inputs typed">
        <button name="next" class="primary">Next</button>
      </div>
      <output></output>
    </details>
  `;
}
