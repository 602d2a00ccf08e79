import { Button, type ButtonProps } from '@mantine/core';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Runnable } from '@/api/client';
import { useCan } from '@/session/use-session';
import { runDrawer } from './drawer-address';

export function RunButton({ target, ...look }: { target: Runnable } & ButtonProps): ReactNode {
  if (!useCan('runner')) return null;
  return (
    <Button leftSection={<Play />} onClick={() => runDrawer.start(target)} {...look}>
      Run
    </Button>
  );
}
