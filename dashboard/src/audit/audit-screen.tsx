'use client';

import { Button, Card } from '@mantine/core';
import { useInfiniteQuery, useMutation } from '@tanstack/react-query';
import { Download, ScrollText, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/api/client';
import { fieldErrors } from '@/api/http';
import { queries } from '@/api/queries';
import { Empty } from '@/ui/empty';
import { ErrorAlert } from '@/ui/error-alert';
import { Page } from '@/ui/page';
import { Paged } from '@/ui/paged';
import { AuditTable } from './audit-table';
import { EntryDrawer } from './entry-drawer';
import { isFiltered, useFilter } from './filter';
import { FilterForm } from './filter-form';
import { FoldedOnPhone } from './folded-on-phone';
import { Verdict } from './verdict';

export function AuditScreen(): ReactNode {
  const filter = useFilter();
  const entries = useInfiniteQuery(queries.audit(filter));
  const verify = useMutation({ mutationFn: api.audit.verify, meta: { inline: true } });
  const refused = fieldErrors(entries.error).length > 0;
  const empty = isFiltered(filter) ? (
    <Empty icon={ScrollText} title="No entry matches these filters">
      Names and ids must match in full, in the same case.
    </Empty>
  ) : (
    <Empty icon={ScrollText} title="Nothing is recorded yet" />
  );

  return (
    <Page
      title="Audit"
      description="Who did what, newest first. Each entry is chained to the one before, so a change to the log shows."
      actions={
        <>
          {!refused && (
            <Button
              component="a"
              href={api.audit.exportUrl(filter)}
              download
              variant="default"
              leftSection={<Download />}
            >
              {isFiltered(filter) ? 'Export matches as CSV' : 'Export as CSV'}
            </Button>
          )}
          <Button leftSection={<ShieldCheck />} loading={verify.isPending} onClick={() => verify.mutate()}>
            Verify
          </Button>
        </>
      }
    >
      {verify.data && <Verdict {...verify.data} />}
      <ErrorAlert error={verify.error} title="The chain could not be checked" />
      <Card>
        <FoldedOnPhone filter={filter} forced={refused}>
          <FilterForm filter={filter} error={entries.error} />
        </FoldedOnPhone>
        {!refused && (
          <Paged query={entries} empty={empty}>
            {(items) => <AuditTable entries={items} />}
          </Paged>
        )}
      </Card>
      <EntryDrawer />
    </Page>
  );
}
