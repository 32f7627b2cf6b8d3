/**
 * Reads what the JVM and the compiler say when a program fails.
 *
 * @module
 */

/** Where published libraries live. A slip such as `java.utils` is not here. */
const LIBRARY =
  /^((com|org|net|edu|io|de|jakarta)\.|(acm|javafx|junit|lombok|processing)\b|javax\.(annotation|inject|json|mail|persistence|servlet|validation|xml\.bind)\b)/;

/** Finds the exception that ended the main thread, or else any other. */
export function crashIn(errors: string): string | undefined {
  const uncaught = [...errors.matchAll(/Exception in thread "(.*?)" (.+)/g)];
  const error =
    (uncaught.find(([, thread]) => thread === "main") ?? uncaught[0])?.[2];
  if (error !== "java.lang.ExceptionInInitializerError") return error;
  return errors.match(/^Caused by: (.+)/m)?.[1] ?? error;
}

/** Finds what a program needs and cannot have. */
export function lackIn(errors: string): string | undefined {
  const window =
    /java\.awt\.(HeadlessException|AWTError|AWTException: headless)|UnsatisfiedLinkError.*(awt|fontmanager)/;
  if (window.test(errors)) return "a window";

  // The program is compiled all at once, so only a stand-in can lack a method.
  const method = errors.match(/NoSuchMethodError: .*?\.([\w$<>]+)\(/)?.[1];
  if (method) return `the method ${method}`;
  if (/ClassFormatError: Duplicate.*loadeddice.Dice/.test(errors)) {
    return "overloads for different kinds of Random";
  }

  const missing = /^(.*):\d+: error: package (\S+) does not exist/gm;
  for (const [, file, name] of errors.matchAll(missing)) {
    // A package that starts as the program's own does is one not handed in.
    const isOwn = file.includes(`${name.split(".", 2).join("/")}/`) ||
      /^\w+\.example\b/.test(name);
    if (LIBRARY.test(name) && !isOwn) return `the package ${name}`;
  }
  const textbook = /^ +symbol: +\w+ (Std(In|Out|Random|Draw))$/m.exec(errors);
  return textbook ? `the class ${textbook[1]}` : undefined;
}
