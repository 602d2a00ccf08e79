import { Button, Checkbox, FileButton, Group, Modal, Stack, Text } from '@mantine/core';
import type { SavedAgent } from '@purser/shared-types';
import { useMutation } from '@tanstack/react-query';
import { Upload } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { api } from '@/api/client';
import { ApiError, fieldErrors } from '@/api/http';
import { fileWithConsent } from '@/definitions/opt-in';
import { ErrorAlert } from '@/ui/error-alert';
import { toast } from '@/ui/toast';
import { SAVE_AGENT, useOpenSaved } from '../saved-agent';

interface Attempt {
  file: File;
  replace?: boolean;
  optIn?: boolean;
}

interface Refusal {
  attempt: Attempt;
  error: Error;
}

export function ImportAgent(): ReactNode {
  const openSaved = useOpenSaved('push');
  const forgetFile = useRef<() => void>(null);
  // Outlives the dialog, so that its words stay while it fades and while a second attempt is under way.
  const [refusal, setRefusal] = useState<Refusal>();
  const [opened, setOpened] = useState(false);
  const upload = useMutation({
    mutationKey: SAVE_AGENT,
    mutationFn: send,
    meta: { inline: true },
    onSuccess(saved) {
      toast.done(`Imported ${saved.name}.`);
      openSaved(saved);
    },
    onError(error, attempt) {
      setRefusal({ attempt, error });
      setOpened(true);
    },
  });
  const choose = (file: File | null): void => {
    if (file) upload.mutate({ file });
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    forgetFile.current?.();
  };
  const close = (): void => setOpened(false);

  return (
    <>
      <FileButton accept=".json,application/json" resetRef={forgetFile} onChange={choose}>
        {(props) => (
          <Button {...props} variant="default" leftSection={<Upload />} loading={upload.isPending && !opened}>
            Import
          </Button>
        )}
      </FileButton>
      <Modal opened={opened} onClose={close} title={`Import ${refusal?.attempt.file.name ?? ''}`}>
        {refusal && <Refused {...refusal} busy={upload.isPending} onRetry={upload.mutate} onClose={close} />}
      </Modal>
    </>
  );
}

interface RefusedProps extends Refusal {
  busy: boolean;
  onRetry: (attempt: Attempt) => void;
  onClose: () => void;
}

function Refused({ attempt, error, busy, onRetry, onClose }: RefusedProps): ReactNode {
  const [agreed, setAgreed] = useState(false);
  const faults = fieldErrors(error);
  const clashes = error instanceof ApiError && error.code === 'agent_exists';
  const needsOptIn = faults.length === 1 && faults[0]?.code === 'opt_in_not_confirmed';

  return (
    <Stack>
      {clashes && (
        <Text size="sm">
          {error.message.replace(/ Choose another id.*/s, '')} Replace its definition with this file? Its
          history is kept. To have both, change the id in the file.
        </Text>
      )}
      {needsOptIn && (
        <Checkbox
          label="Allow autonomous fund moves"
          description="This file lets the agent propose spot trades in runs that nobody started by hand. That opt-in is never carried over, so give it again here. A person still confirms every trade."
          checked={agreed}
          onChange={({ currentTarget }) => setAgreed(currentTarget.checked)}
        />
      )}
      {!clashes && !needsOptIn && (
        <ErrorAlert error={error} title={`${attempt.file.name} was not imported`} />
      )}
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onClose} data-autofocus>
          Cancel
        </Button>
        {clashes && (
          <Button color="red" loading={busy} onClick={() => onRetry({ ...attempt, replace: true })}>
            Replace
          </Button>
        )}
        {needsOptIn && (
          <Button disabled={!agreed} loading={busy} onClick={() => onRetry({ ...attempt, optIn: true })}>
            Import
          </Button>
        )}
      </Group>
    </Stack>
  );
}

async function send({ file, replace = false, optIn = false }: Attempt): Promise<SavedAgent> {
  return api.agents.import(await fileWithConsent(file, optIn), replace);
}
