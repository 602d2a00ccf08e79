import { Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** An address or a hash. It wraps and is never cut short, since a look-alike differs only in the middle. */
export function Whole({ children, fw }: { children: string; fw?: number }): ReactNode {
  return (
    <Text span display="block" ff="monospace" size="sm" fw={fw} style={{ wordBreak: 'break-all' }}>
      {children}
    </Text>
  );
}
