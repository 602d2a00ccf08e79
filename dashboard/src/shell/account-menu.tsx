import { ActionIcon, Menu, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { BookText, CircleUser, LogOut, Moon, Sun } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { SignedInContext } from '@/session/use-session';

export function AccountMenu(): ReactNode {
  const { session, signOut } = use(SignedInContext) ?? {};
  const { setColorScheme } = useMantineColorScheme();
  const other = useComputedColorScheme() === 'dark' ? 'light' : 'dark';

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
        <Menu.Item leftSection={<LogOut />} onClick={signOut}>
          Sign out
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
