import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import type { FieldMessage } from '@purser/shared-types';
import { useMutation } from '@tanstack/react-query';
import { GitCompareArrows } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ApiError, fieldErrors } from '@/api/http';
import { count } from '@/format/words';
import { ErrorAlert } from '@/ui/error-alert';
import { Facts } from '@/ui/facts';
import { JsonView } from '@/ui/json-view';
import { toast } from '@/ui/toast';
import { useLeaveGuard } from '@/ui/use-leave-guard';
import { type Findings, JsonEditor } from './json-editor';
import { patchOf, syntaxFault, toText } from './json-text';

interface Stored {
  version: number;
  /** As it is exported, with no read-only field. */
  definition: object;
}

interface Props {
  stored: Stored;
  /** Left out, the definition is read-only. */
  onSave?: (overVersion: number, patch: Blob) => Promise<{ version: number; warnings: FieldMessage[] }>;
  /** Told of each edit, with null once there is no draft. For checking it as it is typed. */
  onDraft?: (text: string | null) => void;
  findings?: Findings;
}

/** A stored definition as JSON. It follows the server until it is edited, and then shows a conflicting edit. */
export function DefinitionEditor({ stored, onSave, onDraft, findings }: Props): ReactNode {
  const [draft, setDraft] = useState<{ base: Stored; text: string } | null>(null);
  const save = useMutation({
    mutationFn: async (patch: Blob) => onSave?.(stored.version, patch),
    meta: { inline: true },
    onSuccess(saved) {
      toast.done(`Saved as version ${saved?.version ?? ''}.`);
      setDraft(null);
      onDraft?.(null);
    },
  });
  useLeaveGuard(draft !== null);

  const edit = (text: string | null): void => {
    const base = draft?.base ?? stored;
    const next = text === null || text === toText(base.definition) ? null : { base, text };
    setDraft(next);
    onDraft?.(next && next.text);
    save.reset();
  };
  const conflict = draft !== null && draft.base.version !== stored.version && !save.isPending;
  const refused = fieldErrors(save.error);
  const isStale = save.error instanceof ApiError && save.error.status === 412;

  return (
    <Stack gap="sm">
      <Group justify="space-between" gap="xs">
        <Text size="sm" c="dimmed">
          Version {stored.version}
          {draft && ', with unsaved changes'}
          {!onSave && ', read-only'}
          {refused.length > 0 && (
            <Text span inherit c="var(--mantine-color-error)">
              . Not saved: {count(refused.length, 'problem')}, listed below.
            </Text>
          )}
        </Text>
        {onSave && (
          <Group gap="xs">
            <Button variant="default" disabled={!draft} onClick={() => edit(null)}>
              Discard
            </Button>
            <Button
              disabled={!draft || syntaxFault(draft.text) !== undefined}
              loading={save.isPending}
              onClick={() => draft && save.mutate(patchOf(draft.base.definition, draft.text))}
            >
              {conflict ? `Save over version ${stored.version}` : 'Save'}
            </Button>
          </Group>
        )}
      </Group>
      {conflict && <Conflict base={draft.base} stored={stored} />}
      {refused.length === 0 && !isStale && <ErrorAlert error={save.error} title="It was not saved" />}
      <JsonEditor
        label="Definition"
        value={draft?.text ?? toText(stored.definition)}
        onChange={onSave && edit}
        findings={refused.length > 0 ? { errors: refused } : (findings ?? { warnings: save.data?.warnings })}
      />
    </Stack>
  );
}

function Conflict({ base, stored }: { base: Stored; stored: Stored }): ReactNode {
  const before = new Map(Object.entries(base.definition));
  const theirs = Object.entries(stored.definition).filter(
    ([name, now]) => toText(now) !== toText(before.get(name)),
  );

  return (
    <Alert
      color="yellow"
      icon={<GitCompareArrows />}
      title={`Version ${stored.version} was saved while you were editing`}
    >
      <Stack gap="xs">
        <div>
          You began from version {base.version}. Saving replaces only the fields that you changed, and Discard
          takes theirs. They changed:
        </div>
        <Facts
          of={theirs.map(([name, now]) => [name, <JsonView key={name} label={name} value={toText(now)} />])}
        />
      </Stack>
    </Alert>
  );
}
