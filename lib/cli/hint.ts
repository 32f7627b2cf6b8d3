/**
 * `hint`: the best play for one position. Each game's coach has its own flags.
 *
 * @module
 */

import { adviceText, worthShowing } from "../coach/advice.ts";
import type { HintFlags } from "../coach/coach.ts";
import { print } from "../terminal/stdio.ts";
import { UserError } from "../user_error.ts";
import type { Catalog } from "./catalog.ts";
import type { Command } from "./command.ts";
import { oneOf } from "./suggest.ts";

const CHOICES_SHOWN = 5;

export default async function (catalog: Catalog): Promise<Command> {
  const coaches = await catalog.coaches();
  const names = Object.keys(coaches);
  const example = (name: string): string =>
    `hint ${name} ${coaches[name].hint.example}`;
  return {
    arguments: "GAME",
    help: () =>
      ["Gives the best choices for a position, such as:", ...names.map(example)]
        .join("\n  "),
    flags: Object.assign({}, ...names.map((name) => coaches[name].hint.flags), {
      json: { help: "Print every choice as JSON" },
    }),

    async run([word], { json, ...flags }: HintFlags): Promise<number> {
      const name = await oneOf("game", word, names);
      const coach = coaches[name];
      let position;
      try {
        const stray = Object.keys(flags).find((flag) =>
          !coach.hint.flags[flag]
        );
        if (stray) throw new UserError(`--${stray} is for another game.`);
        position = coach.hint.position(flags);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        throw new UserError(`${error.message}\nFor example: ${example(name)}`);
      }

      const all = coach.choices(position);
      const choices = worthShowing(all)
        .map(({ action, expected, detail }) => ({ action, expected, detail }));
      print(
        json
          ? JSON.stringify({ choices })
          : adviceText(coach, all, CHOICES_SHOWN),
      );
      return 0;
    },
  };
}
