// The text editor. Each file keeps its own cursor, undo history and breakpoints.
import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { Annotation, EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers, type ViewUpdate } from '@codemirror/view';
import type { Mistake } from '@course/run/core';
import { classHighlighter } from '@lezer/highlight';
import { isSource } from '../work/files.js';
import { type Helper, help } from './help.js';
import { breakpointLines, breakpoints, debugMarks, pauseAt } from './marks.js';

/** Marks a change that is already saved. */
const fromElsewhere = Annotation.define<true>();

const SEARCH_LABELS = {
  next: 'Next',
  previous: 'Previous',
  all: 'All',
  'match case': 'Match case',
  regexp: 'Pattern',
  'by word': 'Whole word',
  replace: 'Replace',
  'replace all': 'Replace all',
};

interface Options {
  isReadOnly: boolean;
  helper: Helper;
  onTyped(name: string, text: string): void;
  onBreakpoints(): void;
}

/** Only what lies between a common start and a common end, so that the cursor and the marks stay in place. */
function changeTo(state: EditorState, wanted: string) {
  const [before, after] = [state.doc.toString(), state.toText(wanted).toString()];
  let [from, kept] = [0, 0];
  const most = Math.min(before.length, after.length);
  while (from < most && before[from] === after[from]) from++;
  while (from + kept < most && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}

export class CodeView {
  readonly view = new EditorView();
  private readonly states = new Map<string, EditorState>();
  private name = '';

  constructor(private readonly options: Options) {}

  /** Shows a file, whose text may have changed since it was last shown. */
  show(name: string, text: string): void {
    if (name !== this.name) {
      this.name = name;
      this.view.setState(
        this.states.get(name) ?? EditorState.create({ doc: text, extensions: this.extensions(name) }),
      );
    }
    this.view.dispatch({ changes: changeTo(this.view.state, text), annotations: fromElsewhere.of(true) });
  }

  /** As if the student had typed it. */
  replace(text: string): void {
    this.view.dispatch({ changes: changeTo(this.view.state, text) });
  }

  /** Lines and columns count from 1. */
  goTo(line: number, column = 1): void {
    this.view.dispatch({ selection: { anchor: this.positionOf(line, column) }, scrollIntoView: true });
    this.view.focus();
  }

  markPause(line: number | undefined): void {
    const scroll = line ? [EditorView.scrollIntoView(this.positionOf(line, 1), { yMargin: 60 })] : [];
    this.view.dispatch({ effects: [pauseAt.of(line), ...scroll] });
  }

  markMistakes(mistakes: Mistake[]): void {
    const diagnostics = mistakes.flatMap(({ place, message, advice }): Diagnostic[] => {
      if (place?.file !== this.name) return [];
      const [from, to] = [0, place.length].map((more) => this.positionOf(place.line, place.column + more));
      return [{ from, to, severity: 'error', message: `${message}\n${advice}` }];
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  get breakpoints(): Array<{ file: string; line: number }> {
    return [...this.states]
      .filter(([file]) => isSource(file))
      .flatMap(([file, state]) => breakpointLines(state).map((line) => ({ file, line })));
  }

  private positionOf(line: number, column: number): number {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    return Math.min(from + column - 1, to);
  }

  private handleUpdate(name: string, { state, startState, docChanged, transactions }: ViewUpdate): void {
    this.states.set(name, state);
    if (docChanged && !transactions.every((each) => each.annotation(fromElsewhere)))
      this.options.onTyped(name, state.doc.toString());
    if (!docChanged && state.field(breakpoints, false) !== startState.field(breakpoints, false))
      this.options.onBreakpoints();
  }

  private extensions(name: string): Extension {
    const forSource = [
      debugMarks,
      typescriptLanguage,
      syntaxHighlighting(classHighlighter),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      keymap.of([...closeBracketsKeymap, { key: 'Tab', run: acceptCompletion }]),
      help(this.options.helper),
    ];
    return [
      isSource(name) ? forSource : lineNumbers(),
      history(),
      search({ top: true }),
      EditorState.phrases.of(SEARCH_LABELS),
      highlightSpecialChars(),
      EditorView.lineWrapping,
      // Ctrl-Enter is Run.
      keymap.of([
        ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
        ...historyKeymap,
        ...searchKeymap,
        indentWithTab,
      ]),
      EditorState.readOnly.of(this.options.isReadOnly),
      EditorView.contentAttributes.of({
        'aria-label': `${name}. To leave the editor, press Escape and then Tab.`,
        tabindex: '0',
      }),
      EditorView.updateListener.of((update) => this.handleUpdate(name, update)),
    ];
  }
}
