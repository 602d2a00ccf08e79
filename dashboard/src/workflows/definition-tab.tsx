import { Alert, Stack } from '@mantine/core';
import type { SavedWorkflow, Workflow } from '@purser/shared-types';
import { Info } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '@/api/client';
import { DefinitionEditor } from '@/definitions/definition-editor';
import { toText } from '@/definitions/json-text';
import { useCan } from '@/session/use-session';
import { ErrorAlert } from '@/ui/error-alert';
import { Section } from '@/ui/section';
import { toast } from '@/ui/toast';
import { definitionOf } from './definition-of';
import { showRun } from './shown-run';
import { useValidation } from './use-validation';
import { Verdict } from './verdict';

export function DefinitionTab({ workflow }: { workflow: Workflow }): ReactNode {
  const canEdit = useCan('admin') && workflow.archived_at === null;
  const definition = definitionOf(workflow);
  const [draft, setDraft] = useState<string | null>(null);
  const text = draft ?? toText(definition);
  const { checked, error } = useValidation(text, definition);

  const save = async (overVersion: number, patch: Blob): Promise<SavedWorkflow> => {
    const saved = await api.workflows.update(workflow.id, overVersion, patch);
    const disarmed = saved.warnings.find(({ code }) => code === 'back_to_draft');
    if (disarmed) toast.warned(disarmed.message);
    showRun(null);
    return saved;
  };

  return (
    <Section title="Definition" description={<Verdict text={text} findings={checked} />}>
      <Stack gap="sm">
        {canEdit && workflow.status === 'published' && (
          <Alert color="blue" icon={<Info />} role="note">
            This workflow is published, so what you save applies to its next run. It becomes a draft instead,
            and its triggers stop, if you add or alter a fund move or a step that one depends on, or turn on
            autonomous fund moves. Runs under way keep their version.
          </Alert>
        )}
        <DefinitionEditor
          stored={{ version: workflow.version, definition }}
          onSave={canEdit ? save : undefined}
          onDraft={setDraft}
          findings={checked}
        />
        <ErrorAlert error={error} title="It could not be checked" />
      </Stack>
    </Section>
  );
}
