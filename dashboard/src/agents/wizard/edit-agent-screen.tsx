'use client';

import type { Agent } from '@purser/shared-types';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '@/api/client';
import { queries } from '@/api/queries';
import { pageOf } from '@/definitions/names';
import { Page } from '@/ui/page';
import { isEditable } from '../agent';
import { AskedAgent } from '../asked-agent';
import { ReadOnlyNote } from '../detail/read-only-note';
import { AdminsOnly } from './admins-only';
import { Conflict } from './conflict';
import { changesOf, type Edits, settled } from './draft';
import { useWizard } from './use-wizard';
import { WizardForm } from './wizard-form';

export function EditAgentScreen(): ReactNode {
  return (
    <AskedAgent>
      {(agent) => (
        <Page
          title={`Edit ${agent.name}`}
          parent={{ label: 'Agent', href: pageOf({ kind: 'agent', id: agent.id }) }}
        >
          <AdminsOnly>
            <EditAgent stored={agent} />
          </AdminsOnly>
        </Page>
      )}
    </AskedAgent>
  );
}

/** It follows the server until something is changed, and from then on keeps to the version that was changed. */
function EditAgent({ stored }: { stored: Agent }): ReactNode {
  const client = useQueryClient();
  const [work, setWork] = useState<{ base: Agent; edits: Edits } | null>(null);
  const { base, edits } = work ?? { base: stored, edits: {} };
  const keep = (over: Agent, kept: Edits): void =>
    setWork(Object.keys(kept).length > 0 ? { base: over, edits: kept } : null);
  const wizard = useWizard({
    base,
    edits,
    onEdits: (now) => keep(base, now),
    steps: [2, 3],
    async write(agent) {
      const changes = changesOf(base, agent);
      if (Object.keys(changes).length === 0) return { ...stored, warnings: [] };
      try {
        return await api.agents.update(base.id, base.version, changes);
      } catch (error) {
        // So that a conflicting edit is on the screen by the time its refusal is.
        await client.refetchQueries(queries.agent(base.id));
        throw error;
      }
    },
  });
  if (!work && !isEditable(stored)) return <ReadOnlyNote agent={stored} />;

  return (
    <WizardForm
      key={base.version}
      wizard={wizard}
      cancelHref={pageOf({ kind: 'agent', id: stored.id })}
      notice={
        <>
          <ReadOnlyNote agent={stored} />
          {base.version !== stored.version && !wizard.saving && (
            <Conflict
              base={base}
              mine={wizard.agent}
              theirs={stored}
              onKeep={() => keep(stored, settled(stored, edits))}
              onDiscard={() => setWork(null)}
            />
          )}
        </>
      }
    />
  );
}
