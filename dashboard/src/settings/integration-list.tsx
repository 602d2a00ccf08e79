import { Badge, Code, Group, Text, Title } from '@mantine/core';
import type { Integration } from '@purser/shared-types';
import type { ReactNode } from 'react';
import classes from './integration-list.module.css';

interface Props {
  integrations: Integration[];
  /** What else to show under each. */
  footer?: (integration: Integration) => ReactNode;
}

export function IntegrationList({ integrations, footer }: Props): ReactNode {
  return (
    <ul className={classes.list}>
      {integrations.map((integration) => (
        <li key={integration.id}>
          <Summary {...integration} />
          {footer?.(integration)}
        </li>
      ))}
    </ul>
  );
}

function Summary({ name, configured, detail, missing_variables }: Integration): ReactNode {
  return (
    <>
      <Group justify="space-between" gap="xs" wrap="nowrap">
        <Title order={3} fw={500} miw={0}>
          {name}
        </Title>
        <Badge color={configured ? 'green' : 'gray'}>{configured ? 'Configured' : 'Not configured'}</Badge>
      </Group>
      <Text size="sm" c="dimmed">
        {detail}
      </Text>
      {missing_variables.length > 0 && (
        <Group gap={6} mt={4} fz="sm">
          To enable it, set
          {missing_variables.map((variable) => (
            <Code key={variable}>{variable}</Code>
          ))}
        </Group>
      )}
    </>
  );
}
