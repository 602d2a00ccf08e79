import type { Diagnostic } from '@codemirror/lint';
import { Skeleton, Stack } from '@mantine/core';
import type { FieldMessage } from '@purser/shared-types';
import dynamic from 'next/dynamic';
import { type ReactNode, useMemo } from 'react';
import { FieldMessages } from '@/ui/field-messages';
import { spanOf, syntaxFault } from './json-text';

const CodeEditor = dynamic(async () => (await import('./code-editor')).CodeEditor, {
  loading: () => <Skeleton height={320} />,
});

export interface Findings {
  errors: FieldMessage[];
  warnings: FieldMessage[];
}

interface Props {
  label: string;
  value: string;
  /** Left out, the text is read-only. */
  onChange?: (text: string) => void;
  /** What the server says of the text. */
  findings?: Partial<Findings>;
}

const NONE: FieldMessage[] = [];

/** JSON text, with each problem marked at its field and listed below. */
export function JsonEditor({ label, value, onChange, findings }: Props): ReactNode {
  const { errors = NONE, warnings = NONE } = findings ?? {};
  const fault = useMemo(() => syntaxFault(value), [value]);
  const diagnostics = useMemo((): Diagnostic[] => {
    if (fault) return [{ ...fault, severity: 'error' }];
    const mark = (severity: Diagnostic['severity']) => (each: FieldMessage) => ({
      ...spanOf(value, each),
      message: each.message,
      severity,
    });
    return [...errors.map(mark('error')), ...warnings.map(mark('warning'))];
  }, [value, fault, errors, warnings]);

  return (
    <Stack gap="xs">
      <CodeEditor label={label} value={value} onChange={onChange} diagnostics={diagnostics} />
      <FieldMessages kind="error" messages={fault ? [{ path: '', message: fault.message }] : errors} />
      <FieldMessages kind="warning" messages={fault ? NONE : warnings} />
    </Stack>
  );
}
