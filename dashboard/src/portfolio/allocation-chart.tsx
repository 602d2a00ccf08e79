import { DonutChart } from '@mantine/charts';
import type { ReactNode } from 'react';
import { percent } from '@/format/money';
import type { Slice } from './allocation';

export function AllocationChart({
  size,
  slices,
}: {
  size: number;
  slices: (Slice & { color: string })[];
}): ReactNode {
  return (
    <DonutChart
      aria-hidden
      flex="none"
      size={size}
      thickness={18}
      startAngle={90}
      endAngle={-270}
      data={slices.map(({ name, share, color }) => ({ name, value: share, color }))}
      valueFormatter={percent}
      tooltipDataSource="segment"
      pieChartProps={{ accessibilityLayer: false }}
      pieProps={{ rootTabIndex: -1 }}
    />
  );
}
