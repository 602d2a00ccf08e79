import { Button } from '@mantine/core';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/api/client';

export function LedgerDownload(): ReactNode {
  return (
    <Button component="a" href={api.moves.exportUrl} download variant="default" leftSection={<Download />}>
      Export the ledger as CSV
    </Button>
  );
}
