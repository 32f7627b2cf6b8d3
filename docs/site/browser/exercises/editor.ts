/**
 * CodeMirror on a whole file, of which all but one part can be hidden. What is
 * hidden cannot be changed, and the lines keep their numbers.
 *
 * @module
 */

import { javascript } from "@codemirror/lang-javascript";
import {
  bracketMatching,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
import {
  type ChangeSpec,
  EditorState,
  Prec,
  StateEffect,
  StateField,
} from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  keymap,
  lineNumbers,
  WidgetType,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { EditorView, minimalSetup } from "codemirror";
import type { SourceSpan } from "../../../../lib/starter/syntax.ts";
import { make } from "../elements.ts";

/** Stands for hidden lines, so that nobody closes a class which goes on below. */
class Elsewhere extends WidgetType {
  override toDOM(): HTMLElement {
    return make("div", { className: "elsewhere" }, "⋯ more of this file");
  }
}

const HIDDEN = Decoration.replace({ block: true, widget: new Elsewhere() });

const SHOW = StateEffect.define<SourceSpan>();

const SHOWN = StateField.define<SourceSpan>({
  create: ({ doc }) => ({ start: 0, end: doc.length }),
  update({ start, end }, { effects, changes, newDoc }): SourceSpan {
    let isUndoneElsewhere = false;
    changes.iterChangedRanges((from, to) =>
      isUndoneElsewhere ||= from < start || to > end
    );
    return effects.find((each) => each.is(SHOW))?.value ??
      (isUndoneElsewhere
        ? { start: 0, end: newDoc.length }
        : { start: changes.mapPos(start, -1), end: changes.mapPos(end, 1) });
  },
  provide: (field) =>
    EditorView.decorations.compute([field], (state) => {
      const { start, end } = state.field(field);
      return Decoration.set([
        ...start > 0 ? [HIDDEN.range(0, start - 1)] : [],
        ...end < state.doc.length
          ? [HIDDEN.range(end + 1, state.doc.length)]
          : [],
      ]);
    }),
});

const STAY_INSIDE = EditorState.transactionFilter.of((transaction) => {
  const { startState, newSelection: { main } } = transaction;
  const { start, end } = startState.field(SHOWN);
  const within = (at: number, last: number): number =>
    Math.min(Math.max(at, start), last);

  let spills = false;
  const clipped: ChangeSpec[] = [];
  transaction.changes.iterChanges((from, to, _from, _to, insert) => {
    spills ||= from < start || to > end;
    clipped.push({ from: within(from, end), to: within(to, end), insert });
  });
  if (spills) {
    const changes = startState.changes(clipped);
    const anchor = changes.mapPos(startState.selection.main.to, 1);
    return { changes, selection: { anchor } };
  }

  const last = transaction.changes.mapPos(end, 1);
  if (start <= main.from && main.to <= last) return transaction;
  const selection = {
    anchor: within(main.anchor, last),
    head: within(main.head, last),
  };
  return [transaction, { selection, sequential: true }];
});

const MARK = StateEffect.define<number | undefined>();

const MARKED = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marked, { effects, changes }): DecorationSet {
    const effect = effects.find((each) => each.is(MARK));
    if (!effect) return marked.map(changes);
    return effect.value === undefined ? Decoration.none : Decoration.set(
      Decoration.line({ class: "marked" }).range(effect.value),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  readonly #view = new EditorView();
  readonly element = this.#view.dom;
  /** How each file was left, so that coming back to it can still undo. */
  readonly #left = new Map<string, EditorState>();
  #file = "";

  constructor(
    readonly onChange: (text: string) => void,
    readonly onCheck: () => void,
  ) {}

  /** Opens a file, or one part of it, with its first stub selected. */
  open(
    file: string,
    doc: string,
    part: SourceSpan = { start: 0, end: doc.length },
  ): void {
    this.#left.set(this.#file, this.#view.state);
    this.#file = file;
    const left = this.#left.get(file);
    this.#view.setState(
      left?.doc.toString() === doc ? left : this.#stateOf(file, doc),
    );

    const stub = /throw todo\(.*|(?<=: )blank\("[^"]*"\)/.exec(
      doc.slice(part.start, part.end),
    );
    const anchor = part.start + (stub?.index ?? 0);
    this.#view.dispatch({
      effects: [SHOW.of(part), MARK.of(undefined)],
      selection: { anchor, head: anchor + (stub?.[0].length ?? 0) },
      scrollIntoView: true,
      filter: false,
    });
  }

  #stateOf(file: string, doc: string): EditorState {
    const check = (): boolean => (this.onCheck(), true);
    return EditorState.create({
      doc,
      extensions: [
        Prec.high(
          keymap.of([{ key: "Mod-Enter", run: check }, {
            key: "F2",
            run: check,
          }]),
        ),
        minimalSetup,
        javascript({ typescript: true }),
        syntaxHighlighting(classHighlighter),
        lineNumbers(),
        indentOnInput(),
        bracketMatching(),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({
          "aria-label": `Your ${file}`,
          tabindex: "0",
        }),
        EditorView.updateListener.of(({ docChanged, state }) =>
          docChanged && this.onChange(state.doc.toString())
        ),
        SHOWN,
        STAY_INSIDE,
        MARKED,
      ],
    });
  }

  /** Says whether a line of the file can be seen. */
  shows(line: number): boolean {
    const { state } = this.#view;
    const { start, end } = state.field(SHOWN);
    return state.doc.lineAt(start).number <= line &&
      line <= state.doc.lineAt(end).number;
  }

  /** Marks one line, or none. With `go`, the cursor is put there too. */
  mark(line?: number, go: boolean = false): void {
    const at = line && this.shows(line)
      ? this.#view.state.doc.line(line)
      : undefined;
    this.#view.dispatch({
      effects: MARK.of(at?.from),
      ...at && go && { selection: { anchor: at.to }, scrollIntoView: true },
    });
  }

  /** Puts new text in place of all that can be seen, as one change that can be undone. */
  replace(insert: string): void {
    const { start: from, end: to } = this.#view.state.field(SHOWN);
    this.#view.dispatch({ changes: { from, to, insert } });
  }

  focus(): void {
    this.#view.focus();
  }
}
