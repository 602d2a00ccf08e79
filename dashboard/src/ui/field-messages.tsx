import { Alert, Code, Stack } from '@mantine/core';
import type { FieldMessage } from '@purser/shared-types';
import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  kind: 'error' | 'warning';
  messages: FieldMessage[];
  title?: string;
}

export function FieldMessages({ kind, messages, title }: Props): ReactNode {
  if (messages.length === 0) return null;

  return (
    <Alert
      color={kind === 'error' ? 'red' : 'yellow'}
      icon={kind === 'error' ? <CircleAlert /> : <TriangleAlert />}
      title={title}
    >
      <Stack gap={4}>
        {messages.map(({ path, message }) => (
          <div key={path + message}>
            {path && <Code>{path}</Code>} {message}
          </div>
        ))}
      </Stack>
    </Alert>
  );
}
