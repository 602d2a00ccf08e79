'use client';

import { NativeSelect } from '@mantine/core';
import { FUND_MOVE_STATUSES } from '@purser/shared-types';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { ArrowLeftRight, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { label } from '@/format/words';
import { WaitingProposals } from '@/proposals/waiting-proposals';
import { Empty } from '@/ui/empty';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { Paged } from '@/ui/paged';
import { Section } from '@/ui/section';
import { setParams, useParam } from '@/ui/use-address';
import { LedgerDownload } from './ledger-download';
import { MovesTable } from './moves-table';
import { WaitingMoves } from './waiting-moves';

const STATUS_OPTIONS = [
  { value: '', label: 'Any status' },
  ...FUND_MOVE_STATUSES.map((value) => ({ value, label: label(value) })),
];

export function ConfirmationsScreen(): ReactNode {
  const asked = useParam('status');
  const status = FUND_MOVE_STATUSES.find((each) => each === asked);
  const waiting = useQuery(queries.waitingMoves());
  const all = useInfiniteQuery(queries.moves({ status }));

  return (
    <Page
      title="Confirmations"
      description="Agents and workflows only propose. Nothing is sent until a person confirms it."
      actions={<LedgerDownload />}
    >
      <Section title="Waiting for a decision">
        <Loaded query={waiting} lines={2}>
          {(moves) =>
            moves.length > 0 ? (
              <WaitingMoves moves={moves} />
            ) : (
              <Empty icon={ShieldCheck} title="Nothing is waiting">
                A proposed trade or transfer shows up here at once.
              </Empty>
            )
          }
        </Loaded>
      </Section>
      <WaitingProposals />
      <Section
        title="All fund moves"
        actions={
          <NativeSelect
            aria-label="Status"
            size="xs"
            data={STATUS_OPTIONS}
            value={status ?? ''}
            onChange={(event) => setParams({ status: event.currentTarget.value || null })}
          />
        }
      >
        <Paged
          query={all}
          empty={
            <Empty icon={ArrowLeftRight} title={status ? 'None has this status' : 'No fund moves yet'} />
          }
        >
          {(moves) => <MovesTable moves={moves} />}
        </Paged>
      </Section>
    </Page>
  );
}
