/**
 * Crag, with its views and positions. Yacht has the same ones.
 *
 * @module
 */

import type { PlayersCard } from "../../../lib/coach/screen.ts";
import type { Chance } from "../../../lib/core/chance.ts";
import type { Dialogue } from "../../../lib/core/dialogue.ts";
import type { CardRow } from "../../../lib/core/views.ts";
import { CRAG, CragGame as PlainCragGame, Scorekeeper } from "../../crag.ts";
import type { Faces } from "../../faces.ts";
import type { CardRules, ScoreCard } from "../../score_card.ts";
import { Annotator } from "../annotator.ts";

/** Where a score-card game stands. With no rethrows left, an entry is due. */
export type CardPosition = {
  kind: "card";
  game: string;
  faces: Faces;
  rethrowsLeft: number;
  rows: readonly CardRow[];
  /** What these dice would score against each entry. */
  offers: readonly number[];
  /** With several players, everybody's card, and whose turn it is. */
  cards?: readonly PlayersCard[];
  player?: number;
};

export function positionOf(
  card: ScoreCard,
  faces: Faces,
  rethrowsLeft: number,
): CardPosition {
  return {
    kind: "card",
    game: card.rules.name,
    faces,
    rethrowsLeft,
    rows: card.rows(),
    offers: card.rules.entries.map((entry) => entry.score(faces)),
  };
}

export class AnnotatedScorekeeper extends Scorekeeper {
  readonly #notes: Annotator<CardPosition>;
  readonly #keptAtFirst?: readonly boolean[];
  #kept?: readonly boolean[];
  #faces: Faces = [];
  #rethrowsLeft = 0;

  /** `keptAtFirst` is the `kept` in the view of a round's first throw. */
  constructor(
    dialogue: Dialogue,
    rules: CardRules,
    keptAtFirst?: readonly boolean[],
  ) {
    const notes = new Annotator<CardPosition>(dialogue);
    super(notes, rules);
    this.#notes = notes;
    this.#keptAtFirst = keptAtFirst;
  }

  override showRound(round: number): void {
    this.#kept = this.#keptAtFirst;
    this.#rethrowsLeft = this["card"].rules.rethrows;
    this.#notes.view = { kind: "card", rows: this["card"].rows() };
    super.showRound(round);
  }

  override showDice(heading: string, faces: Faces): void {
    this.#faces = faces;
    this.#notes.view = { kind: "dice", faces, kept: this.#kept };
    super.showDice(heading, faces);
  }

  override async askToThrowAgain(dieNumber: number): Promise<boolean> {
    // The questions about one throw are one decision, so they share a position.
    if (dieNumber === 1) {
      const left = this.#rethrowsLeft--;
      this.#notes.position = positionOf(this["card"], this.#faces, left);
      this.#kept = [];
    }
    const again = await super.askToThrowAgain(dieNumber);
    this.#kept = [...this.#kept!, !again];
    return again;
  }

  override recordScore(faces: Faces): Promise<void> {
    this.#notes.position = positionOf(this["card"], faces, 0);
    return super.recordScore(faces);
  }

  override showTotal(): number {
    const card = this["card"];
    this.#notes.view = {
      kind: "result",
      value: card.total(),
      rows: card.rows(),
    };
    return super.showTotal();
  }
}

/** One game of Crag. */
export class CragGame extends PlainCragGame {
  /** Sets out three dice and an empty card. */
  constructor(dialogue: Dialogue, chance: Chance) {
    super(dialogue, chance);
    this["scorekeeper"] = new AnnotatedScorekeeper(dialogue, CRAG);
  }
}
