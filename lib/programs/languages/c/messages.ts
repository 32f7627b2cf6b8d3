/**
 * Reads what the compiler and a crashing program say.
 *
 * @module
 */

const MISSING_HEADER =
  /fatal error: '?([\w./+-]+)(?:: No such file|' file not found)/;

/** Headers that are right somewhere else, so that wanting one is no mistake. */
const FOREIGN_HEADERS = {
  "from Windows":
    /^(conio|windows|win(base|con|user|sock2?)|dos|direct|io|process|tchar|mmsystem|synchapi|crtdbg|intrin)\.h$/i,
  "from Turbo C": /^(graphics|winbgim|bios|alloc)\.h$/i,
  "from macOS": /^(mach|CoreFoundation)\//,
  "a library that is not installed":
    /^(n?curses|cs50|raylib|SDL\w*)\.h$|^(ncursesw?|SDL\d?|SFML|GL\w*|allegro\d?|boost|bsd|fmt|gsl|readline)\//,
  "from a newer compiler": /^(format|print|ranges|expected|generator)$/,
};

/** Microsoft's stand-ins for standard functions, which Visual Studio urges. */
const MISSING_FUNCTION =
  /(?:(?:error|undefined reference).*\W|\n +"_)((?:[fs]?scanf|[fs]?printf|gets|fopen|strn?cpy|strn?cat|strtok|localtime|rand)_s)['’"]/;

export function lackIn(errors: string): string | undefined {
  const header = errors.match(MISSING_HEADER)?.[1] ?? "";
  for (const [origin, names] of Object.entries(FOREIGN_HEADERS)) {
    if (names.test(header)) return `${header}, ${origin}`;
  }
  if (/undefined reference to .initscr'|"_initscr", referenced/.test(errors)) {
    return "curses, which takes over a terminal";
  }
  const name = errors.match(MISSING_FUNCTION)?.[1];
  return name && `${name}, from Windows`;
}

/** Finds the runtime's last words. A signal without any speaks for itself. */
export function crashIn(errors: string): string | undefined {
  const thrown = errors.match(
    /terminate called after throwing an instance of '(.*)'(?:\n +what\(\): +(.*))?/,
  ) ??
    errors.match(
      /terminating .* uncaught exception of type (.+?)(?:: (.*))?$/m,
    );
  if (thrown) return `uncaught ${thrown.slice(1).filter(Boolean).join(": ")}`;
  const claim = errors.match(/:\d+: .*: Assertion `(.*)' failed\.$/m) ??
    errors.match(/Assertion failed: \((.*)\), function /);
  return claim ? `Assertion \`${claim[1]}' failed` : undefined;
}

/** Takes the shim's headers and names out of a compiler's messages. */
export function tidyMessages(
  messages: string,
  work: string,
  headers: string,
): string {
  // The line of an #include would be taken for the line of the mistake.
  const preamble = new RegExp(
    `^In file included from .*\\n( +from .*\\n)*(?=${RegExp.escape(work)})`,
  );
  return messages.replace(preamble, "").replaceAll(`${headers}/`, "")
    .replace(/loaded_dice(_|::)/gi, "");
}
