import { Box, Group, Radio, SimpleGrid, Text } from '@mantine/core';
import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import classes from './choices.module.css';

export interface Choice<Value> {
  value: Value;
  label: string;
  description: string;
  icon?: LucideIcon;
}

interface Props<Value> {
  label: string;
  choices: Choice<Value>[];
  value: Value | null;
  onChange: (value: Value) => void;
  error?: string;
}

/** One of a few, as cards that each say what they mean. */
export function Choices<Value extends string>({
  label,
  choices,
  value,
  onChange,
  error,
}: Props<Value>): ReactNode {
  const id = useId();

  return (
    <Radio.Group label={label} value={value} onChange={(chosen) => onChange(chosen)} error={error}>
      <SimpleGrid cols={{ base: 1, xs: choices.length === 3 ? 3 : 2 }} spacing="xs" mt={4} mb={error ? 6 : 0}>
        {choices.map(({ icon: Icon, ...choice }) => (
          <Radio.Card
            key={choice.value}
            value={choice.value}
            className={classes.card}
            tabIndex={choice.value === (value ?? choices[0]?.value) ? 0 : -1}
            aria-label={choice.label}
            aria-describedby={id + choice.value}
          >
            <Radio.Indicator size="xs" mt={2} />
            <Box miw={0} flex={1}>
              <Group justify="space-between" wrap="nowrap" gap="xs">
                <Text size="sm" fw={500}>
                  {choice.label}
                </Text>
                {Icon && <Icon color="var(--mantine-color-dimmed)" />}
              </Group>
              <Text size="xs" c="dimmed" id={id + choice.value}>
                {choice.description}
              </Text>
            </Box>
          </Radio.Card>
        ))}
      </SimpleGrid>
    </Radio.Group>
  );
}
