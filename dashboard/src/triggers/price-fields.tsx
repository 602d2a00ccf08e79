import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import type { PriceWatcher } from '@purser/shared-types';
import type { ReactNode } from 'react';

interface Props {
  value: PriceWatcher;
  onChange: (trigger: PriceWatcher) => void;
  errorAt: (path: string) => string | undefined;
}

export function PriceFields({ value, onChange, errorAt }: Props): ReactNode {
  const { above, below, ...rest } = value;
  const side = above === undefined ? 'below' : 'above';
  const level = above ?? below ?? '';

  return (
    <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="sm">
      <TextInput
        label="Symbol"
        value={value.symbol}
        onChange={({ currentTarget }) => onChange({ ...value, symbol: currentTarget.value.trim() })}
        error={errorAt('symbol')}
      />
      <NativeSelect
        label="When its price"
        data={[
          { value: 'below', label: 'Falls below' },
          { value: 'above', label: 'Rises above' },
        ]}
        value={side}
        onChange={({ currentTarget }) => onChange({ ...rest, [currentTarget.value]: level })}
      />
      <TextInput
        label="Price"
        inputMode="decimal"
        value={level}
        onChange={({ currentTarget }) => onChange({ ...rest, [side]: currentTarget.value.trim() })}
        error={errorAt(side)}
      />
    </SimpleGrid>
  );
}
