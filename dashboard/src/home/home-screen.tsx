'use client';

import { Anchor, SimpleGrid } from '@mantine/core';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Activity } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { PortfolioSummary } from '@/portfolio/portfolio-summary';
import { RunsTable } from '@/runs/runs-table';
import { Empty } from '@/ui/empty';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { Section } from '@/ui/section';
import { FirstTrade } from './first-trade';
import { NeedsYou } from './needs-you';
import { UpNext } from './up-next';

export function HomeScreen(): ReactNode {
  const portfolio = useQuery(queries.portfolio());
  const runs = useInfiniteQuery({ ...queries.runs({}, 6), select: ({ pages }) => pages[0]?.items ?? [] });

  return (
    <Page title="Home">
      <FirstTrade />
      <NeedsYou />
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
        <Section title="Portfolio" actions={<More href="/portfolio">All holdings</More>}>
          <Loaded query={portfolio}>{(data) => <PortfolioSummary portfolio={data} />}</Loaded>
        </Section>
        <UpNext />
      </SimpleGrid>
      <Section title="Recent runs" actions={<More href="/runs">All runs</More>}>
        <Loaded query={runs}>
          {(items) =>
            items.length > 0 ? (
              <RunsTable runs={items} />
            ) : (
              <Empty icon={Activity} title="No runs yet">
                Press Run on an agent or a workflow, and watch it work.
              </Empty>
            )
          }
        </Loaded>
      </Section>
    </Page>
  );
}

function More({ href, children }: { href: string; children: string }): ReactNode {
  return (
    <Anchor component={Link} href={href} size="sm" underline="hover">
      {children}
    </Anchor>
  );
}
