import { Button, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { type AddressBookEntry, PAPER_CHAIN } from '@purser/shared-types';
import { useMutation, useQuery } from '@tanstack/react-query';
import { BookUser, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '@/api/client';
import { queries } from '@/api/queries';
import { useCan } from '@/session/use-session';
import { Ask } from '@/ui/ask';
import { type Column, DataTable } from '@/ui/data-table';
import { Empty } from '@/ui/empty';
import { Loaded } from '@/ui/loaded';
import { Section } from '@/ui/section';
import { RelativeTime } from '@/ui/time';
import { toast } from '@/ui/toast';
import { Whole } from '@/ui/whole';
import { NewAddressDialog } from './new-address-dialog';

const COLUMNS: Column<AddressBookEntry>[] = [
  {
    header: 'Address',
    wraps: true,
    cell: ({ label, address }) => (
      <>
        <Text inherit fw={500}>
          {label}
        </Text>
        <Whole>{address}</Whole>
      </>
    ),
  },
  { header: 'Chain', cell: ({ chain }) => chain },
  {
    header: 'Added',
    wide: true,
    wraps: true,
    cell: ({ created_at, created_by }) => (
      <>
        <RelativeTime at={created_at} />, by {created_by.name}
      </>
    ),
  },
];

export function AddressBook(): ReactNode {
  const isAdmin = useCan('admin');
  const [adding, add] = useDisclosure();
  const [asking, ask] = useDisclosure();
  const [chosen, choose] = useState<AddressBookEntry>();
  const book = useQuery(queries.addresses());
  const remove = useMutation({
    mutationFn: api.addresses.remove,
    onSuccess: ({ label }) => toast.done(`Removed ${label}.`),
    onSettled: ask.close,
  });
  const onPaper = book.data?.filter(({ chain }) => chain === PAPER_CHAIN) ?? [];

  const removal: Column<AddressBookEntry> = {
    header: 'Action',
    end: true,
    cell: (entry) => (
      <Button
        variant="light"
        color="red"
        size="compact-xs"
        aria-label={`Remove ${entry.label} on ${entry.chain}`}
        onClick={() => {
          choose(entry);
          ask.open();
        }}
      >
        Remove
      </Button>
    ),
  };

  return (
    <Section
      title="Address book"
      description={`Transfers and withdrawals go only to these addresses, each on its own chain. The paper account is held to the book only once it has an entry for the chain “${PAPER_CHAIN}”.`}
      actions={
        isAdmin && (
          <Button variant="default" size="xs" leftSection={<Plus />} onClick={add.open}>
            Add an address
          </Button>
        )
      }
    >
      <Loaded query={book}>
        {(entries) =>
          entries.length === 0 ? (
            <Empty icon={BookUser} title="No addresses yet">
              Real money cannot be transferred or withdrawn until an admin adds one.
            </Empty>
          ) : (
            <DataTable
              label="Addresses"
              rows={entries}
              rowKey={({ id }) => id}
              columns={isAdmin ? [...COLUMNS, removal] : COLUMNS}
            />
          )
        }
      </Loaded>
      <NewAddressDialog opened={adding} onClose={add.close} />
      <Ask
        opened={asking}
        title={`Remove ${chosen?.label ?? ''}?`}
        action="Remove"
        danger
        busy={remove.isPending}
        onAgree={() => chosen && remove.mutate(chosen.id)}
        onClose={ask.close}
      >
        <Stack gap="xs">
          <Whole>{chosen?.address ?? ''}</Whole>
          {onPaper.length === 1 && onPaper[0]?.id === chosen?.id
            ? 'This is the last entry for paper, so play money can then go to any address.'
            : 'A move to it that has not been sent will be refused.'}
        </Stack>
      </Ask>
    </Section>
  );
}
