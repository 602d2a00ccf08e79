import { Badge, type MantineColor } from '@mantine/core';
import { Ban, Check, CircleDashed, LoaderCircle, type LucideIcon, Pause, SkipForward, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { label } from '@/format/words';
import type { StepState } from './step-state';

const LOOKS: Record<StepState, [MantineColor, LucideIcon]> = {
  running: ['blue', LoaderCircle],
  waiting: ['yellow', Pause],
  done: ['green', Check],
  skipped: ['gray', SkipForward],
  failed: ['red', X],
  cancelled: ['gray', Ban],
  not_reached: ['gray', CircleDashed],
};

export function StateBadge({ state }: { state: StepState }): ReactNode {
  const [color, Icon] = LOOKS[state];
  return (
    <Badge component="span" color={color} leftSection={<Icon size={12} />}>
      {label(state)}
    </Badge>
  );
}
