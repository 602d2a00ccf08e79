'use client';

import { Button } from '@mantine/core';
import { Compass } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Empty } from '@/ui/empty';
import { Page } from '@/ui/page';

export default function NotFound(): ReactNode {
  return (
    <Page title="Not found">
      <Empty
        icon={Compass}
        title="There is no page at this address"
        action={
          <Button component={Link} href="/">
            Go home
          </Button>
        }
      />
    </Page>
  );
}
