import type { Timestamp } from '@purser/shared-types';
import type { ReactNode } from 'react';
import { dateTime, duration } from '@/format/time';
import { useNow } from '@/ui/time';

export function TimeLeft({ until }: { until: Timestamp }): ReactNode {
  const leftMs = Date.parse(until) - useNow(1000);
  return (
    <time dateTime={until} title={dateTime(until, { seconds: true })}>
      {leftMs < 1000 ? 'No time' : duration(leftMs)} left
    </time>
  );
}
