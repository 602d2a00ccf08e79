import { Anchor, Button, type MantineColor, Modal, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { Status } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import { Info } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { label } from '@/format/words';
import { LeaveDemoSteps } from './leave-demo-steps';

const COLORS: Record<Status['mode'], MantineColor> = { demo: 'yellow', paper: 'blue', live: 'red' };

/** Says on every page whether the money is real, and how to leave demo mode. */
export function ModeLabel(): ReactNode {
  const status = useQuery(queries.status()).data;
  const [opened, dialog] = useDisclosure();
  if (!status) return null;
  const title = `${label(status.mode)} mode`;

  return (
    <>
      <Button
        variant="light"
        size="xs"
        color={COLORS[status.mode]}
        onClick={dialog.open}
        rightSection={<Info size={14} />}
        px={8}
        flex="none"
      >
        {title}
        {status.mode === 'demo' && (
          <Text component="span" visibleFrom="md" inherit fw={400}>
            : play money and simulated prices. How to leave
          </Text>
        )}
      </Button>
      <Modal opened={opened} onClose={dialog.close} title={title}>
        <Stack gap="sm" fz="sm">
          <div>{status.notice}</div>
          {status.mode === 'demo' && (
            <>
              <div>To leave it, and use a real model with live prices:</div>
              <LeaveDemoSteps />
            </>
          )}
          <Anchor component={Link} href="/settings?tab=integrations" onClick={dialog.close} size="sm">
            See what is configured
          </Anchor>
        </Stack>
      </Modal>
    </>
  );
}
