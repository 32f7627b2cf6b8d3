/**
 * Reads what Python writes to standard error.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { delimiter, join, sep } from "node:path";

/** The line that follows a trace, or says that the file is not text. */
const UNCAUGHT =
  /(?<=^ {2}File ".*", line \d+.*\n(?: .*\n)*)\S.*|^\w+Error: source code .*/gm;

/** Packages that beginners use, and standard modules that some systems lack. */
const REAL_MODULES = new Set(
  `PIL PyDictionary _curses _sqlite3 art blessed bs4 click clear_screen colorama
  colored cowsay cv2 dateutil dotenv emoji english_words faker fcntl flask getch
  getkey google inflect inquirer IPython keyboard matplotlib msvcrt nltk num2words numpy
  openpyxl pandas playsound plotly prettytable prompt_toolkit pwinput pyfiglet
  pygame pyinputplus pynput pyperclip pytest pyttsx3 pytz questionary random_word
  readchar readline replit requests rich scipy seaborn simple_colors sklearn sympy
  tabulate termcolor tqdm typer win32api win32com winreg winsound wonderwords yaml`
    .split(/\s+/),
);

const WINDOW_MODULES =
  /^(_?tkinter|turtle|customtkinter|easygui|guizero|kivy|PyQt\d|PySide\d|PySimpleGUI|wx)$/;

export function crashIn(errors: string): string | undefined {
  return errors.match(UNCAUGHT)?.at(-1);
}

/** A slip in the text given to `eval` is an ordinary crash. */
export function isSyntaxError(errors: string): boolean {
  return /^(Syntax|Indentation|Tab)Error/.test(crashIn(errors) ?? "") &&
    !/File "<\w+>"/.test(errors);
}

/** Any other missing module is taken for a misspelling, or a file left out. */
export function lackIn(errors: string): string | undefined {
  const error = crashIn(errors) ?? "";
  const name = error.match(/^\w+Error: No module named '(\w+)'(?!;)/)?.[1];
  if (WINDOW_MODULES.test(name ?? "") || /TclError: .*display/.test(error)) {
    return "a window";
  }
  if (name === "termios" || /^(_curses|termios|msvcrt)\.error/.test(error)) {
    return "a real terminal";
  }
  if (!name) return undefined;
  // A program is not given those folders, since one may hold a solution.
  const folders = (Deno.env.get("PYTHONPATH") ?? "").split(delimiter);
  if (folders.some((folder) => folder && moduleIn(folder, name))) {
    return `the module ${name}, from PYTHONPATH`;
  }
  return REAL_MODULES.has(name) ? `the module ${name}` : undefined;
}

/** Gives the path of a package or a module, if it is in a folder. */
export function moduleIn(folder: string, name: string): string | undefined {
  return [name, `${name}.py`].map((each) => join(folder, each)).find(
    existsSync,
  );
}

/** Takes the shim's own calls out of a trace. */
export function withoutFramesIn(folder: string, errors: string): string {
  const frame = `^  File "${RegExp.escape(folder + sep)}.*\n(    .*\n)*`;
  return errors.replace(new RegExp(frame, "gm"), "");
}
