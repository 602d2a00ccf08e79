import { ActionIcon, Button, type ButtonProps, Tooltip, useMatches } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { Agent } from '@purser/shared-types';
import { useMutation } from '@tanstack/react-query';
import { Archive, ArchiveRestore, Download, type LucideIcon, Pencil } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { api } from '@/api/client';
import { urlOf } from '@/api/http';
import { RunButton } from '@/runs/run-button';
import { useCan } from '@/session/use-session';
import { Ask } from '@/ui/ask';
import { downloadJson } from '@/ui/download';
import { toast } from '@/ui/toast';
import { fileOf, isEditable } from './agent';

interface Props {
  agent: Agent;
  /** For a card: smaller, with icons for the less used. */
  compact?: boolean;
}

/** All that the signed-in role can do to the agent as it stands. */
export function AgentActions({ agent, compact }: Props): ReactNode {
  const { id, name } = agent;
  const isAdmin = useCan('admin');
  const canEdit = isAdmin && isEditable(agent);
  const archived = agent.archived_at !== null;
  const [asking, ask] = useDisclosure();
  const download = useMutation({
    mutationFn: () => api.agents.export(id),
    onSuccess: (definition) => downloadJson(`${id}.json`, definition),
  });
  const archive = useMutation({
    mutationFn: () => api.agents.archive(id),
    onSuccess: () => toast.done(`Archived ${name}.`),
    onSettled: ask.close,
  });
  const restore = useMutation({
    mutationFn: () => api.agents.restore(id),
    onSuccess: () => toast.done(`Restored ${name}.`),
  });
  const plain: ButtonProps = { size: compact ? 'xs' : 'sm', variant: 'default' };
  const leading: ButtonProps = { ...plain, variant: compact ? 'light' : 'filled' };

  return (
    <>
      {!archived && <RunButton target={{ kind: 'agent', id }} {...leading} />}
      {archived && isAdmin && fileOf(agent) === undefined && (
        <Button
          {...leading}
          leftSection={<ArchiveRestore />}
          loading={restore.isPending}
          onClick={() => restore.mutate()}
        >
          Restore
        </Button>
      )}
      {canEdit && (
        <Button {...plain} component={Link} href={urlOf('/agents/edit', { id })} leftSection={<Pencil />}>
          Edit
        </Button>
      )}
      <Minor label="Export" icon={Download} compact={compact} first onClick={() => download.mutate()} />
      {canEdit && <Minor label="Archive" icon={Archive} compact={compact} onClick={ask.open} />}
      <Ask
        opened={asking}
        title={`Archive ${name}?`}
        action="Archive"
        busy={archive.isPending}
        onAgree={() => archive.mutate()}
        onClose={ask.close}
      >
        Its triggers start no more runs, and neither you nor a workflow can run it. Runs in flight go on, and
        its history is kept. You can restore it later.
      </Ask>
    </>
  );
}

interface MinorProps {
  label: string;
  icon: LucideIcon;
  compact?: boolean;
  first?: boolean;
  onClick: () => void;
}

function Minor({ label, icon: Icon, compact, first, onClick }: MinorProps): ReactNode {
  const onPhone = useMatches({ base: true, xs: false }, { getInitialValueInEffect: false });
  if (!compact && !onPhone) {
    return (
      <Button variant="default" leftSection={<Icon />} onClick={onClick}>
        {label}
      </Button>
    );
  }
  return (
    <Tooltip label={label} events={{ hover: true, focus: true, touch: false }}>
      <ActionIcon
        variant={compact ? 'subtle' : 'default'}
        color="gray"
        size={compact ? 30 : 36}
        ml={compact && first ? 'auto' : undefined}
        aria-label={label}
        onClick={onClick}
      >
        <Icon />
      </ActionIcon>
    </Tooltip>
  );
}
