import { AppShell, Box, Burger, Drawer, Group, UnstyledButton } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { MoveDialog } from '@/confirmations/move-dialog';
import { useLiveUpdates } from '@/live/use-live-updates';
import { Bell } from '@/notifications/bell';
import { RunDrawer } from '@/runs/run-drawer';
import { FreezeButton } from '@/safety/freeze-button';
import { AccountMenu } from './account-menu';
import { Banners } from './banners';
import { Brand } from './brand';
import classes from './frame.module.css';
import { ModeLabel } from './mode-label';
import { Navigation } from './navigation';

/** What surrounds every page. */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  const [menuOpened, menu] = useDisclosure();
  useLiveUpdates();

  return (
    <AppShell header={{ height: 56 }} navbar={{ width: 224, breakpoint: 'sm', collapsed: { mobile: true } }}>
      <a href="#content" className={classes.skip}>
        Skip to the content
      </a>
      <AppShell.Header>
        <Group h="100%" px="md" gap="clamp(4px, 1.5vw, 12px)" wrap="nowrap">
          <Burger hiddenFrom="sm" size="sm" onClick={menu.open} aria-label="Open the menu" />
          <UnstyledButton component={Link} href="/" mr="auto" aria-label="Purser">
            <Brand compact />
          </UnstyledButton>
          <ModeLabel />
          <FreezeButton />
          <AccountMenu />
          <Bell />
        </Group>
      </AppShell.Header>
      <AppShell.Navbar visibleFrom="sm" p="sm" aria-label="Pages" className={classes.navbar}>
        <Navigation />
      </AppShell.Navbar>
      <AppShell.Main className={classes.main}>
        <Box id="content" tabIndex={-1} className={classes.content}>
          <Banners />
          {children}
        </Box>
      </AppShell.Main>

      <Drawer opened={menuOpened} onClose={menu.close} title={<Brand />} size={280}>
        <nav aria-label="Pages">
          <Navigation onGo={menu.close} />
        </nav>
      </Drawer>
      <RunDrawer />
      <MoveDialog />
    </AppShell>
  );
}
