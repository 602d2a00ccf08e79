import { Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { setParams, useParam } from './use-address';

export interface Tab {
  id: string;
  label: string;
  panel: ReactNode;
}

/** Tabs whose choice is kept in `?tab=`. A panel keeps its state, such as a draft, while another is shown. */
export function UrlTabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  const asked = useParam('tab');
  const active = tabs.find(({ id }) => id === asked) ?? tabs[0];

  return (
    <Tabs value={active?.id} onChange={(tab) => setParams({ tab })}>
      <Tabs.List aria-label={label} mb="md">
        {tabs.map(({ id, label }) => (
          <Tabs.Tab key={id} value={id} px={{ base: 'xs', xs: 'md' }}>
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {tabs.map(({ id, panel }) => (
        <Tabs.Panel key={id} value={id}>
          {panel}
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
