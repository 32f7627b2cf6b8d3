/**
 * What a task says about its starter. The rest is derived from its modules.
 *
 * @module
 */

/** The text of some files, by their paths. */
export type TextFiles = Readonly<Record<string, string>>;

export interface Starter {
  readonly title: string;
  /** The task in a few paragraphs, for a student of any language. */
  readonly brief: string;
  /**
   * Leading questions, by topic. A topic is a function, a module, or a
   * transcript's name without its number.
   */
  readonly hints: Readonly<Record<string, readonly string[]>>;

  /** The reference modules to stub, in the order that they should be written. */
  readonly modules: TextFiles;
  /** The parts of earlier tasks that they import, to be copied in or written. */
  readonly reused?: TextFiles;
  /** A module that stands in for every other game that they import. */
  readonly placeholders?: string;
  /** The `Game`, as an expression in terms of the modules' exports. */
  readonly game: string;
  /** By file name, from easiest to hardest. */
  readonly transcripts: TextFiles;

  /** The bundled suite, or part of one, that checks other languages. */
  readonly suite: string;
  /** The name of the program, as a Java class. */
  readonly program: string;
  /** Its Java classes, with their bodies left to the student. */
  readonly java?: TextFiles;
  readonly classes?: Classes;
  /** The way through the suite, from the easiest. */
  readonly steps?: readonly Stage[];
  /** What its methods print until their games are written, by their names. */
  readonly unfinished?: Readonly<Record<string, string>>;
}

/** One step of a Java or Python starter. */
export interface Stage {
  /** What to write. */
  readonly work: string;
  /** The numbers of the transcripts that then pass. */
  readonly runs: readonly number[];
  /** Those of them that enter a later task, whose crashes are its own to tell. */
  readonly entering?: readonly number[];
  /** Which hints help with it. */
  readonly topics: readonly string[];
}

/** Drivers and transcripts that try Java classes, before any game is whole. */
export interface Classes {
  readonly files: TextFiles;
  readonly steps: readonly Stage[];
}

/**
 * What a game's extras say of a starter. The brief is otherwise the game's rules,
 * and the transcripts its bundled reference and sample runs.
 */
export type StarterData =
  & Omit<Starter, "brief" | "transcripts">
  & Partial<Starter>;

/** Gives the hints on some topics, or else those on the task's last module, which is its game. */
export function hintsOn(
  { hints, modules }: Starter,
  topics: readonly string[],
): readonly string[] {
  const own = [...new Set(topics)].flatMap((topic) =>
    Object.hasOwn(hints, topic) ? hints[topic] : []
  );
  return own.length > 0 ? own : hints[Object.keys(modules).at(-1)!] ?? [];
}

/** Says whether a suite, or a part of one, checks a task. */
export function checks(suite: string, starter: Starter): boolean {
  return `${starter.suite}/`.startsWith(`${suite}/`);
}

/** Writes the page of hints for some tasks. */
export function hintsPage(starters: readonly Starter[]): string {
  const sections = starters.map(({ title, hints }) =>
    `\n## ${title}\n\n${
      Object.values(hints).flat().map((hint, n) => `${n + 1}. ${hint}\n`).join(
        "",
      )
    }`
  );
  return `# Hints\n\nRead one, then go back and try again.\n${
    sections.join("")
  }`;
}
