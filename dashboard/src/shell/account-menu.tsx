import { ActionIcon, Menu, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { BookText, CircleUser, LogOut, Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/api/client';
import { queries } from '@/api/queries';
import { useSession } from '@/session/use-session';

export function AccountMenu(): ReactNode {
  const session = useSession();
  const client = useQueryClient();
  const { setColorScheme } = useMantineColorScheme();
  const other = useComputedColorScheme() === 'dark' ? 'light' : 'dark';
  const signOut = useMutation({
    mutationFn: api.session.end,
    onSuccess: (reply) => client.setQueryData(queries.session().queryKey, reply),
  });

  return (
    <Menu position="bottom-end" width={220} shadow="md">
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" size="lg" aria-label="Account">
          <CircleUser size={20} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>
          Signed in as {session?.name} ({session?.role})
        </Menu.Label>
        <Menu.Item leftSection={other === 'dark' ? <Moon /> : <Sun />} onClick={() => setColorScheme(other)}>
          Use the {other} theme
        </Menu.Item>
        <Menu.Item component="a" href="/docs" target="_blank" leftSection={<BookText />}>
          API reference
        </Menu.Item>
        <Menu.Item leftSection={<LogOut />} onClick={() => signOut.mutate()}>
          Sign out
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
