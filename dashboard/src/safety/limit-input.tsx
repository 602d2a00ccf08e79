import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Capped, type LimitField, LIMITS } from './limits';
import type { LimitsDraft } from './use-limits-draft';

const SUFFIXES = { usd: undefined, bps: 'bps', times: 'times', people: undefined, flag: undefined };

interface Props {
  draft: LimitsDraft;
  field: LimitField;
  of?: Capped;
  label?: string;
}

/** A text field, since a number field reads what it cannot parse as empty, and here that lifts a limit. */
export function LimitInput({ draft, field, of, label }: Props): ReactNode {
  const { name, unit } = LIMITS[field];
  const { text, error, set } = draft.field(field, of);

  return (
    <TextInput
      label={label ?? name}
      placeholder={unit === 'people' ? undefined : 'No limit'}
      inputMode={unit === 'usd' ? 'decimal' : 'numeric'}
      autoComplete="off"
      leftSection={unit === 'usd' && '$'}
      rightSection={SUFFIXES[unit]}
      rightSectionWidth={unit === 'times' ? 56 : 44}
      styles={{ section: { fontSize: 'var(--mantine-font-size-sm)', pointerEvents: 'none' } }}
      value={text}
      error={error}
      onChange={(event) => set(event.currentTarget.value)}
    />
  );
}
