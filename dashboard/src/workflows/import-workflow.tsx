import { Button, Checkbox, FileButton, Group, Modal, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Upload } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useRef, useState } from 'react';
import { api } from '@/api/client';
import { fieldErrors } from '@/api/http';
import { pageOf } from '@/definitions/names';
import { fileWithConsent } from '@/definitions/opt-in';
import { ErrorAlert } from '@/ui/error-alert';
import { toast } from '@/ui/toast';

interface Refusal {
  file: File;
  error: Error;
}

export function ImportWorkflow(): ReactNode {
  const router = useRouter();
  const forgetFile = useRef<() => void>(null);
  // Outlives the dialog, so that its words stay while it fades and while a second attempt is under way.
  const [refusal, setRefusal] = useState<Refusal>();
  const [opened, setOpened] = useState(false);
  const upload = useMutation({
    mutationFn: async ({ file, optIn }: { file: File; optIn: boolean }) =>
      api.workflows.create(await fileWithConsent(file, optIn)),
    meta: { inline: true },
    onSuccess({ id, warnings }) {
      toast.done('Imported, as a draft.');
      for (const { message } of warnings) toast.warned(message);
      router.push(pageOf({ kind: 'workflow', id }));
    },
    onError(error, { file }) {
      setRefusal({ file, error });
      setOpened(true);
    },
  });
  const choose = (file: File | null): void => {
    if (file) upload.mutate({ file, optIn: false });
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    forgetFile.current?.();
  };
  const close = (): void => setOpened(false);

  return (
    <>
      <FileButton accept=".json,application/json" resetRef={forgetFile} onChange={choose}>
        {(opens) => (
          <Button {...opens} variant="default" leftSection={<Upload />} loading={upload.isPending && !opened}>
            Import
          </Button>
        )}
      </FileButton>
      <Modal opened={opened} onClose={close} title={`Import ${refusal?.file.name ?? ''}`}>
        {refusal && (
          <Refused
            {...refusal}
            busy={upload.isPending}
            onOptIn={() => upload.mutate({ file: refusal.file, optIn: true })}
            onClose={close}
          />
        )}
      </Modal>
    </>
  );
}

interface RefusedProps extends Refusal {
  busy: boolean;
  onOptIn: () => void;
  onClose: () => void;
}

function Refused({ file, error, busy, onOptIn, onClose }: RefusedProps): ReactNode {
  const [agreed, setAgreed] = useState(false);
  const faults = fieldErrors(error);
  const needsOptIn = faults.length === 1 && faults[0]?.code === 'opt_in_not_confirmed';

  return (
    <Stack>
      {needsOptIn ? (
        <Checkbox
          label="Allow autonomous fund moves"
          description="This file lets runs that a trigger starts propose spot trades. That opt-in is never carried over, so give it again here. A person still confirms every trade."
          checked={agreed}
          onChange={({ currentTarget }) => setAgreed(currentTarget.checked)}
        />
      ) : (
        <ErrorAlert error={error} title={`${file.name} was not imported`} />
      )}
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onClose} data-autofocus>
          Cancel
        </Button>
        {needsOptIn && (
          <Button disabled={!agreed} loading={busy} onClick={onOptIn}>
            Import
          </Button>
        )}
      </Group>
    </Stack>
  );
}
