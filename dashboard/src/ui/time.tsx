import { useInterval } from '@mantine/hooks';
import type { Timestamp } from '@purser/shared-types';
import { type ReactNode, useState } from 'react';
import { dateTime, relative } from '@/format/time';

export function useNow(everyMs: number): number {
  const [now, setNow] = useState(() => Date.now());
  useInterval(() => setNow(Date.now()), everyMs, { autoInvoke: true });
  return now;
}

/** How long ago or ahead, with the exact time as its tooltip. */
export function RelativeTime({ at }: { at: Timestamp }): ReactNode {
  return <Ticking key={at} at={at} />;
}

function Ticking({ at }: { at: Timestamp }): ReactNode {
  return (
    <time dateTime={at} title={dateTime(at, { seconds: true })}>
      {relative(at, useNow(10_000))}
    </time>
  );
}
