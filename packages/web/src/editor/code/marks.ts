// Breakpoints, and the line at which a program has paused.
import { type EditorState, RangeSet, StateEffect, StateField } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  GutterMarker,
  gutter,
  keymap,
  lineNumbers,
} from '@codemirror/view';

class Dot extends GutterMarker {
  override elementClass = 'breakpoint';
}

/** Its value is the start of a line. */
const toggle = StateEffect.define<number>();
/** Its value is the number of a line. */
export const pauseAt = StateEffect.define<number | undefined>();

export const breakpoints = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(before, { changes, effects, newDoc }) {
    let dots = before.map(changes);
    for (const { value: start } of effects.filter((effect) => effect.is(toggle))) {
      const others = dots.update({ filter: (at) => newDoc.lineAt(at).from !== start });
      dots = others.size < dots.size ? others : dots.update({ add: [new Dot().range(start)] });
    }
    // Typing at the start of a line can leave a dot in its middle, where a gutter would not show it.
    if (changes.empty) return dots;
    return RangeSet.of(linesOf(dots, newDoc).map((line) => new Dot().range(newDoc.line(line).from)));
  },
});

function linesOf(dots: RangeSet<GutterMarker>, text: EditorState['doc']): number[] {
  const lines = new Set<number>();
  dots.between(0, text.length, (at) => void lines.add(text.lineAt(at).number));
  return [...lines];
}

export const breakpointLines = (state: EditorState): number[] => linesOf(state.field(breakpoints), state.doc);

export function toggleBreakpoint(view: EditorView, position = view.state.selection.main.head): boolean {
  view.dispatch({ effects: toggle.of(view.state.doc.lineAt(position).from) });
  return true;
}

const pausedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(before, { changes, effects, newDoc }) {
    const effect = effects.findLast((each) => each.is(pauseAt));
    if (!effect) return before.map(changes);
    if (effect.value === undefined || effect.value > newDoc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: 'paused-line' }).range(newDoc.line(effect.value).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

const domEventHandlers = {
  click: (view: EditorView, { from }: { from: number }) => toggleBreakpoint(view, from),
};

/** Line numbers, a click on which sets a breakpoint. */
export const debugMarks = [
  breakpoints,
  pausedLine,
  gutter({ class: 'breakpoints', markers: (view) => view.state.field(breakpoints), domEventHandlers }),
  lineNumbers({ domEventHandlers }),
  keymap.of([{ key: 'F9', run: toggleBreakpoint }]),
];
