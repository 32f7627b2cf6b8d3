/**
 * What the site puts in place of a `play` or `step` comment. The scripts in
 * `browser/` bring these to life.
 *
 * @module
 */

import { GAMES } from "../../games/extras/games.ts";
import { gameProgram } from "../../lib/harness/game_program.ts";
import { queueScript } from "../../lib/harness/queue.ts";
import { html, type Markup } from "../../lib/html.ts";
import { UserError } from "../../lib/user_error.ts";
import { gameOf, transcriptNamed } from "./project.ts";

const COMMENT = /^<!-- (\w+): (\S+) (.*)-->/;

/** Gives the HTML for a comment. Most become nothing. */
export async function widgetFor(comment: string): Promise<string> {
  const [, kind, name, note] = comment.match(COMMENT) ?? [];
  if (kind === "play") return player(name).markup;
  if (kind === "step") return (await stepper(name, note.trim())).markup;
  return "";
}

function player(game: string): Markup {
  if (!Object.hasOwn(GAMES, game)) {
    throw new UserError(`There is no game called ${game}.`);
  }
  const alone = html`<button name="bots" value="2">Play two computers</button>`;
  return html`
    <section class="game" data-game="${game}" aria-label="Play the game">
      <div class="log" role="log" tabindex="0" aria-label="The game so far"></div>
      <div class="board"></div>
      <form class="start buttons">
        <button class="primary">Play it here</button>
        ${game === "horses" ? alone : ""}
        <label><input type="checkbox" name="review"> End with a review</label>
      </form>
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
      <pre tabindex="0" style="--lines: ${tallest}">${steps}</pre>
      <div class="buttons">
        <button name="back">Back</button>
        <input type="range" value="0" max="${last}" aria-label="Inputs typed">
        <button name="next" class="primary">Next</button>
      </div>
      <output></output>
    </details>
  `;
}
