import { Button, Group, Stack, Text } from '@mantine/core';
import type { WorkflowBuild } from '@purser/shared-types';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { RelativeTime } from '@/ui/time';
import classes from './authoring.module.css';
import { BuildView } from './build-view';
import { useLiveBuild } from './use-live-build';
import type { Sender } from './use-sender';

interface Props {
  known: WorkflowBuild;
  /** Given for the latest build, if this person may send. */
  sender?: Sender;
  children?: ReactNode;
}

/** What a person asked for, and the build that it set off. */
export function Exchange({ known, sender, children }: Props): ReactNode {
  const { build, log } = useLiveBuild(known);

  return (
    <Stack component="article" gap={6}>
      <Text size="xs" c="dimmed" ta="end" className={classes.words}>
        {build.started_by.name} · <RelativeTime at={build.created_at} />
      </Text>
      <Text size="sm" className={`${classes.request} ${classes.words}`}>
        {build.message}
      </Text>
      <BuildView build={build} log={log} />
      {sender && build.status === 'rolled_back' && (
        <Group gap="xs">
          <Button
            variant="default"
            size="xs"
            leftSection={<RotateCw size={14} />}
            disabled={sender.sending}
            onClick={() => sender.send(build.message)}
          >
            Send again
          </Button>
          {sender.text === '' && (
            <Button variant="default" size="xs" onClick={() => sender.offer(build.message)}>
              Edit the message
            </Button>
          )}
        </Group>
      )}
      {children}
    </Stack>
  );
}
