import { Card } from '@mantine/core';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCan } from '@/session/use-session';
import { Empty } from '@/ui/empty';

export function AdminsOnly({ children }: { children: ReactNode }): ReactNode {
  if (useCan('admin')) return children;
  return (
    <Card>
      <Empty icon={Lock} title="Only an admin can create or edit an agent">
        Sign in with an admin token to go on.
      </Empty>
    </Card>
  );
}
