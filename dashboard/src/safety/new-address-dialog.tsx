import { Button, Group, Modal, NativeSelect, Stack, Textarea, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { AddressInput } from '@purser/shared-types';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '@/api/client';
import { fieldErrors } from '@/api/http';
import { queries } from '@/api/queries';
import { ErrorAlert } from '@/ui/error-alert';
import { Loaded } from '@/ui/loaded';
import { toast } from '@/ui/toast';

export function NewAddressDialog({ opened, onClose }: { opened: boolean; onClose: () => void }): ReactNode {
  const status = useQuery(queries.status());

  return (
    <Modal opened={opened} onClose={onClose} title="Add an address" size="32rem">
      <Loaded query={status}>
        {({ accounts }) => (
          <Form chains={[...new Set(accounts.map(({ chain }) => chain))]} onClose={onClose} />
        )}
      </Loaded>
    </Modal>
  );
}

function Form({ chains, onClose }: { chains: string[]; onClose: () => void }): ReactNode {
  // The same address on another chain may belong to nobody, so among several none is chosen for the person.
  const only = chains.length === 1 ? chains[0] : undefined;
  const form = useForm<AddressInput>({
    initialValues: { label: '', chain: only ?? '', address: '' },
    validate: {
      label: isNotEmpty('Give it a label.'),
      chain: isNotEmpty('Choose a chain.'),
      address: isNotEmpty('Paste the address.'),
    },
    transformValues: ({ label, chain, address }) => ({ label: label.trim(), chain, address: address.trim() }),
  });
  const add = useMutation({
    mutationFn: api.addresses.add,
    meta: { inline: true },
    onSuccess({ label }) {
      toast.done(`Added ${label}.`);
      onClose();
    },
    onError: (error) =>
      form.setErrors(Object.fromEntries(fieldErrors(error).map(({ path, message }) => [path, message]))),
  });

  return (
    <form onSubmit={form.onSubmit((input) => add.mutate(input))}>
      <Stack>
        <TextInput
          label="Label"
          description="Whoever confirms a move sees it beside the address."
          autoComplete="off"
          data-autofocus
          {...form.getInputProps('label')}
        />
        <NativeSelect
          label="Chain"
          data={only ? chains : [{ value: '', label: 'Choose a chain' }, ...chains]}
          {...form.getInputProps('chain')}
        />
        <Textarea
          label="Address"
          description="Compare every character with its source. A transfer cannot be called back."
          placeholder="0x…"
          autosize
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)', wordBreak: 'break-all' } }}
          {...form.getInputProps('address')}
        />
        {fieldErrors(add.error).length === 0 && <ErrorAlert error={add.error} />}
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" loading={add.isPending}>
            Add to the book
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
