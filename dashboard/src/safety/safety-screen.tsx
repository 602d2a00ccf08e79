'use client';

import { SimpleGrid } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { LedgerDownload } from '@/confirmations/ledger-download';
import { useCan } from '@/session/use-session';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { Section } from '@/ui/section';
import { AddressBook } from './address-book';
import { FreezeSection } from './freeze-section';
import { LimitsFacts } from './limits-facts';
import { LimitsForm } from './limits-form';
import { SpendingSection } from './spending-section';

export function SafetyScreen(): ReactNode {
  const isAdmin = useCan('admin');
  const policy = useQuery(queries.policy());

  return (
    <Page
      title="Safety"
      description="Checked when a fund move is proposed, when it is confirmed, and again before it is sent."
      actions={<LedgerDownload />}
    >
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
        <FreezeSection />
        <SpendingSection />
      </SimpleGrid>
      <Section
        title="Limits"
        description={
          isAdmin
            ? 'An empty field means no limit. A change also holds for the moves that are waiting.'
            : 'Only an admin can change these.'
        }
      >
        <Loaded query={policy} lines={6}>
          {(data) => (isAdmin ? <LimitsForm policy={data} /> : <LimitsFacts policy={data} />)}
        </Loaded>
      </Section>
      <AddressBook />
    </Page>
  );
}
