import { Button, Code, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { Token } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import { KeyRound, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { queries } from '@/api/queries';
import { Empty } from '@/ui/empty';
import { Loaded } from '@/ui/loaded';
import { Section } from '@/ui/section';
import { NewTokenDialog } from './new-token-dialog';
import { RevokeDialog } from './revoke-dialog';
import { TokensTable } from './tokens-table';

export function TokensTab(): ReactNode {
  const [creating, creation] = useDisclosure();
  const [asking, ask] = useDisclosure();
  const [chosen, setChosen] = useState<Token | null>(null);
  const askToRevoke = (token: Token): void => {
    setChosen(token);
    ask.open();
  };

  return (
    <Stack>
      <Section
        title="Tokens"
        description="Give each person and each program its own, so that the audit log tells them apart."
        actions={
          <Button size="xs" leftSection={<Plus size={14} />} onClick={creation.open}>
            New token
          </Button>
        }
      >
        <Loaded query={useQuery(queries.tokens())}>
          {(tokens) =>
            tokens.length === 0 ? (
              <Empty icon={KeyRound} title="No tokens yet">
                Only the admin token can sign in.
              </Empty>
            ) : (
              <TokensTable tokens={tokens} onRevoke={askToRevoke} />
            )
          }
        </Loaded>
      </Section>
      <Text size="sm" c="dimmed">
        The last action comes from the audit log, which does not record reads. The admin token is not listed:
        to replace it, set <Code>GATEWAY_AUTH_TOKEN</Code> and start Purser again.
      </Text>
      <NewTokenDialog opened={creating} onClose={creation.close} />
      <RevokeDialog opened={asking} token={chosen} onClose={ask.close} />
    </Stack>
  );
}
