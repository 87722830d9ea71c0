import { history, historyKeymap, insertNewlineKeepIndent, standardKeymap } from '@codemirror/commands';
import { yamlLanguage } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { Compartment, type Extension, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { type ReactNode, type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef } from 'react';

export interface YamlFieldHandle {
  selectLine: (line: number) => void;
}

interface YamlFieldProps {
  initial: string;
  onChange: (value: string) => void;
  /** 1-based. */
  faultyLines: number[];
  describedBy: string;
  ref: Ref<YamlFieldHandle>;
}

const THEME = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'inherit', lineHeight: '19px', scrollbarWidth: 'thin' },
  '.cm-content': { padding: 'var(--space-2) 0', caretColor: 'var(--text)' },
  '.cm-gutters': { border: 'none', background: 'var(--bg-subtle)', color: 'var(--text-muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '40px', paddingRight: 'var(--space-2)' },
  '.faulty': { background: 'var(--warning-bg)', boxShadow: 'inset 3px 0 var(--warning)' },
});
const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--accent)' },
  { tag: tags.comment, color: 'var(--text-muted)' },
]);
const FAULTY = Decoration.line({ class: 'faulty' });
const faults = new Compartment();

const SETUP: Extension = [
  THEME,
  yamlLanguage,
  syntaxHighlighting(COLOURS),
  lineNumbers(),
  history(),
  EditorView.lineWrapping,
  // Tab is left to move the focus.
  keymap.of([{ key: 'Enter', run: insertNewlineKeepIndent }, ...standardKeymap, ...historyKeymap]),
  // `autofocus` tells the shadow root where to pass the focus on to.
  EditorView.contentAttributes.of({ 'aria-label': 'The rule, in YAML', autofocus: '', tabindex: '0' }),
  EditorView.domEventHandlers({
    // A dropped file is the window's to import, and may have gigabytes.
    drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
    // Chromium would copy the style of the replaced text into an attribute, which the content security policy forbids.
    beforeinput({ inputType, data }, view) {
      if (inputType !== 'insertText' || data === null || view.state.selection.main.empty) return false;
      view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
      return true;
    },
  }),
];

/** The text may have become shorter since it was checked. */
const lineOf = (text: Text, line: number): { from: number; to: number } =>
  text.line(Math.min(Math.max(line, 1), text.lines));

function marking(lines: number[]): Extension {
  const marks = (text: Text): DecorationSet =>
    Decoration.set(
      lines.map((line) => FAULTY.range(lineOf(text, line).from)),
      true,
    );
  return [
    EditorView.decorations.compute(['doc'], ({ doc }) => marks(doc)),
    EditorView.contentAttributes.of({ 'aria-invalid': String(lines.length > 0) }),
  ];
}

export function YamlField({ initial, onChange, faultyLines, describedBy, ref }: YamlFieldProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const onText = useEffectEvent(onChange);

  useEffect(() => {
    if (!host.current) return undefined;
    // Only in a shadow root does CodeMirror do without a style element, which the content security policy forbids.
    const parent = host.current.shadowRoot ?? host.current.attachShadow({ mode: 'open', delegatesFocus: true });
    const listener = EditorView.updateListener.of(
      ({ docChanged, state }) => docChanged && onText(state.doc.toString()),
    );
    const editor = new EditorView({ parent, doc: initial, extensions: [SETUP, faults.of([]), listener] });
    editor.contentDOM.ariaDescribedByElements = [document.getElementById(describedBy) ?? []].flat();
    editor.focus();
    view.current = editor;
    return () => editor.destroy();
  }, [initial, describedBy]);

  useEffect(() => view.current?.dispatch({ effects: faults.reconfigure(marking(faultyLines)) }), [faultyLines]);

  useImperativeHandle(ref, () => ({
    selectLine(line) {
      if (!view.current) return;
      const { from, to } = lineOf(view.current.state.doc, line);
      view.current.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      view.current.focus();
    },
  }));

  // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The dialog's focus trap sees into no shadow root.
  return <div ref={host} className="rules-yaml mono" tabIndex={0} />;
}
