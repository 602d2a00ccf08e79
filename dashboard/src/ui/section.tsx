import { Card, Group, Text, Title } from '@mantine/core';
import { type ReactNode, useId } from 'react';

interface Props {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** A titled card, and a landmark for screen readers. */
export function Section({ title, description, actions, children }: Props): ReactNode {
  const id = useId();

  return (
    <Card component="section" aria-labelledby={id}>
      <Group justify="space-between" gap="xs" mb={description ? 2 : 'sm'}>
        <Title order={2} id={id}>
          {title}
        </Title>
        {actions}
      </Group>
      {description && (
        <Text size="sm" c="dimmed" mb="sm">
          {description}
        </Text>
      )}
      {children}
    </Card>
  );
}
