import { Badge, Button, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useDisclosure } from '@mantine/hooks';
import type { FreezeState } from '@purser/shared-types';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Snowflake } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/api/client';
import { fieldErrors } from '@/api/http';
import { queries } from '@/api/queries';
import { dateTime } from '@/format/time';
import { useCan } from '@/session/use-session';
import { Ask } from '@/ui/ask';
import { ErrorAlert } from '@/ui/error-alert';
import { Facts } from '@/ui/facts';
import { Loaded } from '@/ui/loaded';
import { Section } from '@/ui/section';
import { toast } from '@/ui/toast';

export function FreezeSection(): ReactNode {
  const freeze = useQuery(queries.freeze());
  const frozen = freeze.data?.frozen;

  return (
    <Section
      title="Fund moves"
      description="A freeze stops every fund move, on every account. An approver can freeze, and only an admin can unfreeze."
      actions={
        freeze.data && <Badge color={frozen ? 'blue' : 'green'}>{frozen ? 'Frozen' : 'Allowed'}</Badge>
      }
    >
      <Loaded query={freeze} lines={2}>
        {(state) => <Freeze {...state} />}
      </Loaded>
    </Section>
  );
}

function Freeze({ frozen, reason, changed_by, changed_at }: FreezeState): ReactNode {
  const allowed = useCan(frozen ? 'admin' : 'approver');
  const client = useQueryClient();
  const onDone = (state: FreezeState): void => void client.setQueryData(queries.freeze().queryKey, state);

  return (
    <Stack gap="sm">
      {changed_at ? (
        <Facts
          of={[
            [frozen ? 'Frozen by' : 'Unfrozen by', changed_by?.name],
            ['When', dateTime(changed_at)],
            ['Reason', reason],
          ]}
        />
      ) : (
        !allowed && <Text size="sm">They have never been frozen.</Text>
      )}
      {allowed && (frozen ? <Unfreeze onDone={onDone} /> : <FreezeForm onDone={onDone} />)}
    </Stack>
  );
}

interface Props {
  onDone: (state: FreezeState) => void;
}

/** It does not ask again: stopping is the safe way, and may be urgent. */
function FreezeForm({ onDone }: Props): ReactNode {
  const form = useForm({ initialValues: { reason: '' } });
  const freeze = useMutation({
    mutationFn: api.freeze.start,
    meta: { inline: true },
    onSuccess: onDone,
    onError: (error) => form.setFieldError('reason', fieldErrors(error)[0]?.message),
  });

  return (
    <form onSubmit={form.onSubmit(({ reason }) => freeze.mutate({ reason: reason.trim() || undefined }))}>
      <Stack gap="sm" maw="30rem">
        <TextInput
          label="Reason"
          description="Optional. Everyone sees it, and the audit log keeps it."
          {...form.getInputProps('reason')}
        />
        {fieldErrors(freeze.error).length === 0 && <ErrorAlert error={freeze.error} />}
        <Button
          type="submit"
          color="red"
          w="fit-content"
          leftSection={<Snowflake />}
          loading={freeze.isPending}
        >
          Freeze fund moves
        </Button>
      </Stack>
    </form>
  );
}

function Unfreeze({ onDone }: Props): ReactNode {
  const [asking, ask] = useDisclosure();
  const unfreeze = useMutation({
    mutationFn: api.freeze.end,
    onSuccess(state) {
      onDone(state);
      toast.done('Fund moves are allowed again.');
    },
  });

  return (
    <>
      <Button w="fit-content" onClick={ask.open}>
        Unfreeze fund moves
      </Button>
      <Ask
        opened={asking}
        title="Unfreeze fund moves?"
        action="Unfreeze"
        busy={unfreeze.isPending}
        onAgree={() => unfreeze.mutate()}
        onClose={ask.close}
      >
        Fund moves can be proposed, confirmed and sent again, also by agents and workflows that may move funds
        on their own.
      </Ask>
    </>
  );
}
