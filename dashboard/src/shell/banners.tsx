import { Alert, Anchor } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Snowflake, TriangleAlert, Unplug } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';

/** What a person must know, whatever page they are on. */
export function Banners(): ReactNode {
  const status = useQuery(queries.status());
  const session = useQuery({ ...queries.session(), refetchOnMount: false });

  return (
    <>
      {(status.isError || session.isError) && (
        <Alert color="red" mb="md" icon={<Unplug />} title="The server is not answering">
          What you see may be out of date. This page catches up by itself when the server is back.
        </Alert>
      )}
      {status.data?.frozen && (
        <Alert color="blue" mb="md" icon={<Snowflake />} title="Fund moves are frozen">
          Nothing can be proposed, confirmed or sent until an admin unfreezes them in{' '}
          <Anchor component={Link} href="/safety" inherit>
            Safety
          </Anchor>
          .
        </Alert>
      )}
      {status.data?.skip_fund_confirm && (
        <Alert color="yellow" mb="md" icon={<TriangleAlert />} title="Paper moves confirm themselves">
          PURSER_SKIP_FUND_CONFIRM is set. Test runs still wait for you.
        </Alert>
      )}
    </>
  );
}
