import { Alert, Button, Code, Group, Stack, Text, Textarea } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { Check, Copy, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export function TokenSecret({ secret, onDone }: { secret: string; onDone: () => void }): ReactNode {
  const { copy, copied, error } = useClipboard();

  return (
    <Stack>
      <Alert color="yellow" icon={<TriangleAlert />}>
        Copy the secret now. It is not shown again.
      </Alert>
      <Textarea
        label="Secret"
        value={secret}
        readOnly
        rows={2}
        autoFocus
        onFocus={(event) => event.currentTarget.select()}
        error={error && 'The browser would not copy it. Select it and copy it yourself.'}
        styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)', wordBreak: 'break-all' } }}
      />
      <Text size="sm" c="dimmed">
        Paste it on the sign-in page, or send it as <Code>Authorization: Bearer</Code>.
      </Text>
      <Group justify="flex-end" gap="xs">
        {/* A browser has a clipboard only on HTTPS or localhost. */}
        {isSecureContext && (
          <Button variant="default" leftSection={copied ? <Check /> : <Copy />} onClick={() => copy(secret)}>
            {copied ? 'Copied' : 'Copy'}
          </Button>
        )}
        <Button onClick={onDone}>Done</Button>
      </Group>
    </Stack>
  );
}
