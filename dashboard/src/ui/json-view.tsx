import { Code } from '@mantine/core';
import type { ReactNode } from 'react';

/** A value as indented JSON, or a string as it is. */
export function JsonView({ value, label }: { value: unknown; label: string }): ReactNode {
  return (
    <Code block role="group" aria-label={label} tabIndex={0} mah={320} style={{ whiteSpace: 'pre-wrap' }}>
      {typeof value === 'string' ? value : JSON.stringify(value, null, 2)}
    </Code>
  );
}
