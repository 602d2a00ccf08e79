import { Drawer } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Runnable } from '@/api/client';
import { queries } from '@/api/queries';
import { useOpenMoveId } from '@/confirmations/dialog-address';
import { originOf, useNameOf } from '@/definitions/names';
import { useCan } from '@/session/use-session';
import { Empty } from '@/ui/empty';
import { Loaded } from '@/ui/loaded';
import { useReturnFocus } from '@/ui/use-return-focus';
import { runDrawer, useDrawerAddress } from './drawer-address';
import { RunView } from './run-view';
import { StartForm } from './start-form';

export function RunDrawer(): ReactNode {
  const { runId, toStart, suggestion } = useDrawerAddress();
  const covered = useOpenMoveId() !== null;
  const opened = runId !== null || toStart !== null;
  useReturnFocus(opened);
  const canStart = useCan('runner');
  const form =
    toStart &&
    (canStart ? (
      <StartForm key={`${toStart.kind}:${toStart.id}`} target={toStart} suggestion={suggestion} />
    ) : (
      <Empty icon={Lock} title="A viewer cannot start a run" />
    ));

  return (
    <Drawer
      opened={opened}
      returnFocus={false}
      onClose={runDrawer.close}
      position="right"
      size="min(36rem, 100vw)"
      title={runId === null ? toStart && <StartTitle {...toStart} /> : <RunTitle id={runId} />}
      overlayProps={{ backgroundOpacity: 0.12 }}
      closeOnEscape={!covered}
      trapFocus={!covered}
    >
      {runId === null ? form : <OpenRun key={runId} id={runId} />}
    </Drawer>
  );
}

function StartTitle(target: Runnable): ReactNode {
  return `Run ${useNameOf()(target)}`;
}

function RunTitle({ id }: { id: string }): ReactNode {
  const nameOf = useNameOf();
  const run = useQuery(queries.run(id)).data;
  return run ? `Run of ${nameOf(originOf(run))}` : 'Run';
}

function OpenRun({ id }: { id: string }): ReactNode {
  return <Loaded query={useQuery(queries.run(id))}>{(run) => <RunView run={run} />}</Loaded>;
}
