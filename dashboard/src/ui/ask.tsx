import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  opened: boolean;
  title: string;
  /** What will happen. */
  children: ReactNode;
  /** The verb on the button. */
  action: string;
  danger?: boolean;
  busy?: boolean;
  onAgree: () => void;
  onClose: () => void;
}

/** Asks before something that is hard to undo. */
export function Ask({ opened, title, children, action, danger, busy, onAgree, onClose }: Props): ReactNode {
  return (
    <Modal opened={opened} onClose={onClose} title={title}>
      <Stack>
        <Text component="div" size="sm">
          {children}
        </Text>
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onClose} data-autofocus>
            Cancel
          </Button>
          <Button color={danger ? 'red' : undefined} loading={busy} onClick={onAgree}>
            {action}
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
