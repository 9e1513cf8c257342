// CodeMirror, with only what pasting and mending a solution needs.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import {
  type ChangeSet,
  Compartment,
  type Extension,
  StateEffect,
  StateField,
} from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import type { Place } from "../engine/types";
import { t } from "../locale";

const GRAMMARS: Record<string, Extension> = {
  python: pythonLanguage,
  javascript: javascriptLanguage,
};

const setMarks = StateEffect.define<DecorationSet>();
/** The lines of the report's first place. They follow the text as it is edited. */
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

interface Listener {
  /** `isWhole` says that nothing of the old code is left. */
  change(code: string, isWhole: boolean): void;
  check(): void;
}

function replacesAll(changes: ChangeSet): boolean {
  let isAnyKept = false;
  changes.iterGaps(() => (isAnyKept = true));
  return !isAnyKept;
}

export class Editor {
  readonly #view: EditorView;
  readonly #settings = new Compartment();

  constructor(parent: HTMLElement, doc: string, on: Listener) {
    const check = { key: "Mod-Enter", run: () => (on.check(), true) };
    const extensions = [
      lineNumbers(),
      marks,
      history(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      keymap.of([check, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.updateListener.of(
        ({ docChanged, changes }) => docChanged && on.change(this.code, replacesAll(changes)),
      ),
      // A dropped file replaces the code, wherever on the screen it lands.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      this.#settings.of([]),
    ];
    this.#view = new EditorView({ parent, doc, extensions });
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  set code(insert: string) {
    if (insert === this.code) return;
    const changes = { from: 0, to: this.#view.state.doc.length, insert };
    const effects = setMarks.of(Decoration.none);
    this.#view.dispatch({ changes, effects, selection: { anchor: 0 }, scrollIntoView: true });
  }

  /** Also takes up the page's language. */
  configure(language: string): void {
    const labels = { "aria-label": t("web.editor"), "aria-describedby": "editor-keys" };
    const settings = [
      GRAMMARS[language] ?? [],
      placeholder(t("web.editor.empty")),
      EditorView.contentAttributes.of(labels),
    ];
    this.#view.dispatch({ effects: this.#settings.reconfigure(settings) });
  }

  /** Marks the lines of `place` and no others, and brings them into the editor's view. */
  mark(place?: Place): void {
    const { doc } = this.#view.state;
    const starts = [];
    for (let line = place?.line ?? 1; line <= Math.min(place?.end_line ?? 0, doc.lines); line++) {
      starts.push(doc.line(line).from);
    }
    const lines = starts.map((start) => Decoration.line({ class: "faulty" }).range(start));
    this.#view.dispatch({ effects: setMarks.of(Decoration.set(lines)) });
    // Scrolling by CodeMirror would move the page too, away from the report.
    const { scrollDOM } = this.#view;
    if (starts[0] === undefined) return;
    scrollDOM.scrollTop = this.#view.lineBlockAt(starts[0]).top - scrollDOM.clientHeight / 2;
  }

  goToLine(number: number): void {
    const { doc } = this.#view.state;
    const { from, to } = doc.line(Math.min(Math.max(number, 1), doc.lines));
    const effects = EditorView.scrollIntoView(from, { y: "center" });
    this.#view.dispatch({ selection: { anchor: to, head: from }, effects });
    this.#view.focus();
  }
}
