'use client';

import { Badge, Card } from '@mantine/core';
import type { Agent, SavedAgent } from '@purser/shared-types';
import type { ReactNode } from 'react';
import { api } from '@/api/client';
import { DefinitionEditor } from '@/definitions/definition-editor';
import { useCan } from '@/session/use-session';
import { StatusBadge, TierBadge } from '@/ui/badges';
import { FieldMessages } from '@/ui/field-messages';
import { Page } from '@/ui/page';
import { UrlTabs } from '@/ui/url-tabs';
import { ALL_AGENTS, definitionOf, fileOf, isEditable } from '../agent';
import { AgentActions } from '../agent-actions';
import { AskedAgent } from '../asked-agent';
import { useSaveWarnings, useShowSaved } from '../saved-agent';
import { History } from './history';
import { Overview } from './overview';
import { ReadOnlyNote } from './read-only-note';

export function AgentScreen(): ReactNode {
  return <AskedAgent>{(agent) => <AgentPage agent={agent} />}</AskedAgent>;
}

function AgentPage({ agent }: { agent: Agent }): ReactNode {
  return (
    <Page
      title={agent.name}
      parent={ALL_AGENTS}
      description={agent.description}
      badges={
        <>
          <TierBadge tier={agent.risk_tier_max} />
          {fileOf(agent) && <Badge color="gray">From a file</Badge>}
          {agent.archived_at && <StatusBadge status="archived" />}
        </>
      }
      actions={<AgentActions agent={agent} />}
    >
      <FieldMessages kind="warning" title="Saved, with warnings" messages={useSaveWarnings(agent)} />
      <ReadOnlyNote agent={agent} />
      <UrlTabs
        label="Agent"
        tabs={[
          { id: 'overview', label: 'Overview', panel: <Overview agent={agent} /> },
          { id: 'definition', label: 'Definition', panel: <Definition agent={agent} /> },
          { id: 'history', label: 'History', panel: <History agent={agent} /> },
        ]}
      />
    </Page>
  );
}

function Definition({ agent }: { agent: Agent }): ReactNode {
  const canEdit = useCan('admin') && isEditable(agent);
  const showSaved = useShowSaved();
  const save = async (version: number, patch: Blob): Promise<SavedAgent> => {
    const saved = await api.agents.update(agent.id, version, patch);
    showSaved(saved);
    return saved;
  };

  return (
    <Card>
      <DefinitionEditor
        stored={{ version: agent.version, definition: definitionOf(agent) }}
        onSave={canEdit ? save : undefined}
      />
    </Card>
  );
}
