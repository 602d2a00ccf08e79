import { Button, Group, Modal, Radio, Stack, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import { ROLES, type TokenInput } from '@purser/shared-types';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '@/api/client';
import { ApiError, fieldErrors } from '@/api/http';
import { label } from '@/format/words';
import { ErrorAlert } from '@/ui/error-alert';
import { ROLE_RIGHTS } from './roles';
import { TokenSecret } from './token-secret';

function refusalsByField(error: Error | null): Record<string, string> {
  if (error instanceof ApiError && error.code === 'token_name_taken') return { name: error.message };
  return Object.fromEntries(fieldErrors(error).map(({ path, message }) => [path, message]));
}

export function NewTokenDialog({ opened, onClose }: { opened: boolean; onClose: () => void }): ReactNode {
  const form = useForm<Required<TokenInput>>({
    initialValues: { name: '', person: '', role: 'viewer' },
    validate: { name: isNotEmpty('Give it a name.') },
  });
  const create = useMutation({
    mutationFn: api.tokens.create,
    meta: { inline: true },
    // The reply holds the secret, so it leaves the cache with the dialog.
    gcTime: 0,
    onError: (error) => form.setErrors(refusalsByField(error)),
  });
  const close = (): void => {
    create.reset();
    form.reset();
    onClose();
  };
  // A stray press must not lose a secret that is shown once.
  const dismissible = !create.isPending && !create.data;

  return (
    <Modal
      opened={opened}
      onClose={close}
      title={create.data ? `Created ${create.data.name}` : 'New token'}
      size="32rem"
      closeOnClickOutside={dismissible}
      closeOnEscape={dismissible}
      withCloseButton={dismissible}
    >
      {create.data ? (
        <TokenSecret secret={create.data.token} onDone={close} />
      ) : (
        <form
          onSubmit={form.onSubmit(({ name, person, role }) =>
            create.mutate({ name: name.trim(), person: person.trim() || undefined, role }),
          )}
        >
          <Stack>
            <TextInput
              label="Name"
              description="Who or what holds it. The audit log shows this name."
              autoComplete="off"
              data-autofocus
              {...form.getInputProps('name')}
            />
            <TextInput
              label="Person"
              description="Optional. One person's tokens count as one approver. Left empty, it is the name."
              autoComplete="off"
              {...form.getInputProps('person')}
            />
            <Radio.Group label="Role" {...form.getInputProps('role')}>
              <Stack gap="xs" mt={6}>
                {ROLES.map((role) => (
                  <Radio key={role} value={role} label={label(role)} description={ROLE_RIGHTS[role]} />
                ))}
              </Stack>
            </Radio.Group>
            {Object.keys(refusalsByField(create.error)).length === 0 && <ErrorAlert error={create.error} />}
            <Group justify="flex-end" gap="xs">
              <Button variant="default" disabled={create.isPending} onClick={close}>
                Cancel
              </Button>
              <Button type="submit" loading={create.isPending}>
                Create token
              </Button>
            </Group>
          </Stack>
        </form>
      )}
    </Modal>
  );
}
