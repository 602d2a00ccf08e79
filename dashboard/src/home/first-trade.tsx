import { Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useInfiniteQuery, useMutation, useQuery } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/api/client';
import { queries } from '@/api/queries';
import { onPaper } from '@/definitions/on-paper';
import { runDrawer } from '@/runs/drawer-address';
import { useCan } from '@/session/use-session';

const TRADER = {
  id: 'paper-trader',
  name: 'Paper trader',
  description: 'Proposes spot trades for a person to confirm.',
  system_prompt:
    'Trade only when asked, only the amount that was asked for, and only on the account "paper". Report the receipt.',
  skill_ids: ['purser.core', 'market.spot'],
  risk_tier_max: 3 as const,
};

/** The shortest way to a confirmed trade. It is offered until there is one, and only while no money is real. */
export function FirstTrade(): ReactNode {
  const isAdmin = useCan('admin');
  const status = useQuery(queries.status()).data;
  const input = onPaper('Buy $100 of ETH', status);
  const settled = useInfiniteQuery(queries.moves({ status: 'settled' })).data?.pages[0]?.items;
  const begin = useMutation({
    mutationFn: readyTrader,
    onSuccess: () => runDrawer.start({ kind: 'agent', id: TRADER.id }, { input }),
  });
  if (!isAdmin || input === undefined || status?.mode === 'live' || settled?.length !== 0) return null;

  return (
    <Paper p="lg" bg="var(--mantine-color-brand-light)">
      <Group justify="space-between">
        <Stack gap={4} flex="1 1 20rem">
          <Title order={2}>Make your first trade, with play money</Title>
          <Text size="sm" maw="40rem">
            Ask an agent to buy $100 of ETH. It can only propose the trade: you see the price, the fees and
            the bounds, and nothing moves until you confirm.
          </Text>
        </Stack>
        <Button rightSection={<ArrowRight />} loading={begin.isPending} onClick={() => begin.mutate()}>
          Try a paper trade
        </Button>
      </Group>
    </Paper>
  );
}

async function readyTrader(): Promise<void> {
  const exists = async (archived: boolean): Promise<boolean> =>
    (await api.agents.list(archived)).some(({ id }) => id === TRADER.id);
  if (await exists(false)) return;
  await ((await exists(true)) ? api.agents.restore(TRADER.id) : api.agents.create(TRADER));
}
