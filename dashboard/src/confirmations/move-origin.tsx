import { Anchor, Divider, Text } from '@mantine/core';
import type { FundMove, Run } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { originOf, pageOf, useNameOf } from '@/definitions/names';
import { dateTime } from '@/format/time';
import { actorWords } from '@/format/words';
import { runDrawer } from '@/runs/drawer-address';
import { describeSource } from '@/runs/run-facts';
import { describeTrigger } from '@/triggers/describe-trigger';
import { Facts } from '@/ui/facts';
import { Loaded } from '@/ui/loaded';
import { moveDialog } from './dialog-address';

/** Who asked for a move and why, and who confirmed it. None of it is a model's wording. */
export function MoveOrigin({ move }: { move: FundMove }): ReactNode {
  const triggers = useQuery(queries.triggers()).data;
  const confirmations = move.confirmations
    .map(({ by, at }) => `${actorWords(by)}, ${dateTime(at)}`)
    .join('; ');

  const started = (run: Run): string => {
    const trigger = triggers?.find(({ id }) => id === run.trigger_id);
    return trigger ? `${describeSource(run)}: ${describeTrigger(trigger.definition)}` : describeSource(run);
  };
  const showRun = (): void => {
    moveDialog.close();
    runDrawer.show(move.run_id);
  };

  return (
    <>
      <Divider />
      <Loaded query={useQuery(queries.run(move.run_id))} lines={2}>
        {(run) => (
          <Facts
            of={[
              [
                'Asked by',
                <>
                  <Asker run={run} />, in{' '}
                  <Anchor component="button" inherit onClick={showRun}>
                    this run
                  </Anchor>
                </>,
              ],
              ['Started', started(run)],
              ['Request', run.input !== null && <Request input={run.input} />],
              ['Confirmed by', confirmations],
            ]}
          />
        )}
      </Loaded>
    </>
  );
}

function Asker({ run }: { run: Run }): ReactNode {
  const origin = originOf(run);
  const name = useNameOf()(origin);
  if (origin.kind !== 'chat') return `The ${origin.kind} ${name}`;
  return (
    <Anchor component={Link} href={pageOf(origin)} inherit>
      {name}
    </Anchor>
  );
}

function Request({ input }: { input: Run['input'] }): ReactNode {
  return (
    <Text inherit lineClamp={4}>
      {typeof input === 'string' ? `“${input}”` : JSON.stringify(input)}
    </Text>
  );
}
