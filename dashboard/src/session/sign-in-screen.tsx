import { Alert, Button, Card, Center, Code, PasswordInput, Stack, Text, Title } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Brand } from '@/shell/brand';
import { ErrorAlert } from '@/ui/error-alert';

interface Props {
  /** A session ended while this page was open. */
  ended: boolean;
  busy: boolean;
  tokenError: Error | null;
  /** What went wrong with a sign-in link, or with reaching the server. */
  error: Error | null;
  onToken: (token: string) => void;
}

export function SignInScreen({ ended, busy, tokenError, error, onToken }: Props): ReactNode {
  const [token, setToken] = useState('');

  return (
    <Center component="main" mih="100dvh" p="md">
      <Stack w="100%" maw={420} gap="lg">
        <Center>
          <Brand />
        </Center>
        <Card p="xl">
          <form
            onSubmit={(event) => {
              event.preventDefault();
              onToken(token.trim());
            }}
          >
            <Stack>
              <Title order={1}>Sign in</Title>
              {ended && (
                <Alert color="blue">Your session has ended. Sign in again to go on where you left off.</Alert>
              )}
              <ErrorAlert error={error} />
              <Text size="sm" c="dimmed">
                Open the link that Purser printed when it started, or get a new one with{' '}
                <Code>npx purser sign-in</Code>. You can also paste a token.
              </Text>
              <PasswordInput
                label="Token"
                description="The admin token is in the file admin-token, in the data folder."
                autoComplete="current-password"
                required
                withAsterisk={false}
                autoFocus
                value={token}
                onChange={(event) => setToken(event.currentTarget.value)}
                error={tokenError?.message}
              />
              <Button type="submit" loading={busy}>
                Sign in
              </Button>
            </Stack>
          </form>
        </Card>
        <Text size="sm" c="dimmed" ta="center">
          Agents propose. A person confirms every fund move.
        </Text>
      </Stack>
    </Center>
  );
}
