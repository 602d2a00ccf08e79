import { Anchor, Group, Radio, Stack, useMantineColorScheme } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { label } from '@/format/words';
import { SystemNotificationsSwitch } from '@/notifications/system-notifications-switch';
import { FreezeSection } from '@/safety/freeze-section';
import { Facts } from '@/ui/facts';
import { Loaded } from '@/ui/loaded';
import { Section } from '@/ui/section';

export function GeneralTab(): ReactNode {
  return (
    <Stack>
      <FreezeSection />
      <Section title="This browser">
        <Stack>
          <ThemeChoice />
          <SystemNotificationsSwitch />
        </Stack>
      </Section>
      <Installation />
    </Stack>
  );
}

function ThemeChoice(): ReactNode {
  const { colorScheme, setColorScheme } = useMantineColorScheme();

  return (
    <Radio.Group label="Theme" value={colorScheme} onChange={setColorScheme}>
      <Group mt={6}>
        <Radio value="auto" label="System" />
        <Radio value="light" label="Light" />
        <Radio value="dark" label="Dark" />
      </Group>
    </Radio.Group>
  );
}

function Installation(): ReactNode {
  return (
    <Section
      title="This installation"
      actions={
        <Anchor href="/docs" target="_blank" size="sm">
          API reference
        </Anchor>
      }
    >
      <Loaded query={useQuery(queries.status())} lines={4}>
        {({ version, mode, model, market_data, accounts }) => (
          <Facts
            of={[
              ['Version', version],
              ['Mode', label(mode)],
              ['Model', model === 'offline' ? 'Offline, rule-based' : model],
              ['Market data', label(market_data)],
              [
                'Accounts',
                accounts.map(({ id, live }) => `${id} (${live ? 'real' : 'play'} money)`).join(', '),
              ],
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
