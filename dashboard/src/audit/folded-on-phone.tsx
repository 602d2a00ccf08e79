import { Box, Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { ListFilter } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AuditFilter } from '@/api/client';

interface Props {
  filter: AuditFilter;
  /** Unfolds it, so that a field's error is seen. */
  forced: boolean;
  children: ReactNode;
}

/** On a phone, the filters would push every entry off the screen. */
export function FoldedOnPhone({ filter, forced, children }: Props): ReactNode {
  const [asked, { toggle }] = useDisclosure();
  const unfolded = asked || forced;
  const applied = Object.values(filter).filter(Boolean).length;

  return (
    <>
      <Button
        hiddenFrom="xs"
        variant="default"
        mb="xs"
        leftSection={<ListFilter />}
        aria-expanded={unfolded}
        onClick={toggle}
      >
        Filters{applied > 0 && ` (${applied})`}
      </Button>
      <Box visibleFrom={unfolded ? undefined : 'xs'}>{children}</Box>
    </>
  );
}
