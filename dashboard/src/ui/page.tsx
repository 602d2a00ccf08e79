import { Anchor, Group, Stack, Text, Title } from '@mantine/core';
import { ChevronLeft } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  /** Shown beside the title. */
  badges?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  parent?: { label: string; href: string };
  children: ReactNode;
}

export function Page({ title, badges, description, actions, parent, children }: Props): ReactNode {
  return (
    <Stack gap="lg">
      <Group justify="space-between" align="flex-end" gap="sm">
        <Stack gap={4} flex="1 1 18rem" miw={0}>
          {parent && (
            <Anchor
              component={Link}
              href={parent.href}
              size="sm"
              c="dimmed"
              w="fit-content"
              underline="hover"
            >
              <Group component="span" gap={2}>
                <ChevronLeft size={14} /> {parent.label}
              </Group>
            </Anchor>
          )}
          <Group gap="xs">
            <Title order={1} miw={0}>
              {title}
            </Title>
            {badges}
          </Group>
          {description && (
            <Text size="sm" c="dimmed" maw="46rem">
              {description}
            </Text>
          )}
        </Stack>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Stack>
  );
}
