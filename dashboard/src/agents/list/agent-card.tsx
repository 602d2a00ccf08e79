import { Anchor, Badge, Card, Group, Stack, Text, Title } from '@mantine/core';
import type { Agent } from '@purser/shared-types';
import { Archive, FileLock, type LucideIcon, Zap } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useId } from 'react';
import { pageOf } from '@/definitions/names';
import { describeTriggers } from '@/triggers/describe-trigger';
import { TierBadge } from '@/ui/badges';
import { RelativeTime } from '@/ui/time';
import { DISCOVERY_NAMES, fileOf } from '../agent';
import { AgentActions } from '../agent-actions';

export function AgentCard({ agent }: { agent: Agent }): ReactNode {
  const titleId = useId();
  const { id, name, description, archived_at: archivedAt } = agent;
  const file = fileOf(agent);

  return (
    <Card component="article" aria-labelledby={titleId}>
      <Stack gap="xs" flex={1}>
        <div>
          <Anchor
            component={Link}
            href={pageOf({ kind: 'agent', id })}
            c="inherit"
            underline="hover"
            display="block"
          >
            <Title order={2} id={titleId} lineClamp={2}>
              {name}
            </Title>
          </Anchor>
          {description && (
            <Text size="sm" c="dimmed" lineClamp={2}>
              {description}
            </Text>
          )}
        </div>
        <Group gap={6}>
          <TierBadge tier={agent.risk_tier_max} />
          <Badge color="gray">{DISCOVERY_NAMES[agent.discovery_mode]}</Badge>
          {agent.allow_autonomous_fund_moves && <Badge color="yellow">Autonomous fund moves</Badge>}
        </Group>
        <Stack gap={4}>
          {describeTriggers(agent.triggers).map((words, index) => (
            <Line key={index} icon={Zap}>
              {words}
            </Line>
          ))}
          {archivedAt && (
            <Line icon={Archive}>
              Archived <RelativeTime at={archivedAt} />
            </Line>
          )}
          {file && (
            <Line icon={FileLock}>
              From the file <span title={file}>{file.split(/[\\/]/).at(-1)}</span>, so it is changed there,
              not here.
            </Line>
          )}
        </Stack>
      </Stack>
      <Group gap={6} mt="md">
        <AgentActions agent={agent} compact />
      </Group>
    </Card>
  );
}

function Line({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <Group gap={6} wrap="nowrap" align="flex-start" c="dimmed">
      <Icon size={14} style={{ marginTop: 3 }} />
      <Text size="sm" miw={0}>
        {children}
      </Text>
    </Group>
  );
}
