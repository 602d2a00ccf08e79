import { json } from '@codemirror/lang-json';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { useComputedColorScheme } from '@mantine/core';
import CodeMirror from '@uiw/react-codemirror';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { styleNonce } from '@/ui/style-nonce';

interface Props {
  label: string;
  value: string;
  /** Left out, the text is read-only. */
  onChange?: (text: string) => void;
  diagnostics: Diagnostic[];
}

const HIGHLIGHTS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--mantine-color-blue-text)' },
  { tag: tags.string, color: 'var(--mantine-color-green-text)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--mantine-color-violet-text)' },
]);

const LOOK = {
  '&': {
    fontSize: '13px',
    border: '1px solid var(--mantine-color-default-border)',
    borderRadius: 'var(--mantine-radius-md)',
    backgroundColor: 'var(--mantine-color-body)',
    overflow: 'hidden',
  },
  '&.cm-focused': { outline: '2px solid var(--mantine-color-anchor)', outlineOffset: '-1px' },
  '.cm-scroller': { fontFamily: 'var(--mantine-font-family-monospace)', lineHeight: '1.6' },
  '.cm-gutters': {
    backgroundColor: 'var(--purser-canvas)',
    color: 'var(--mantine-color-dimmed)',
    border: 'none',
  },
};

const BASIC_SETUP = { foldGutter: false, highlightActiveLine: false, highlightActiveLineGutter: false };

export function CodeEditor({ label, value, onChange, diagnostics }: Props): ReactNode {
  const dark = useComputedColorScheme() === 'dark';
  const [view, setView] = useState<EditorView>();
  const theme = useMemo(() => EditorView.theme(LOOK, { dark }), [dark]);
  const extensions = useMemo(
    () => [
      json(),
      lintGutter(),
      syntaxHighlighting(HIGHLIGHTS),
      EditorView.lineWrapping,
      EditorView.cspNonce.of(styleNonce()),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    ],
    [label],
  );

  useEffect(() => {
    if (!view) return;
    const within = diagnostics.filter(({ to }) => to <= view.state.doc.length);
    view.dispatch(setDiagnostics(view.state, within));
  }, [view, diagnostics]);

  return (
    <CodeMirror
      value={value}
      onChange={onChange}
      readOnly={!onChange}
      theme={theme}
      extensions={extensions}
      basicSetup={BASIC_SETUP}
      // Tab must stay the way out, for people who use only a keyboard.
      indentWithTab={false}
      maxHeight="65vh"
      onCreateEditor={setView}
    />
  );
}
