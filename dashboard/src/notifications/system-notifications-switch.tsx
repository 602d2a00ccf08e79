import { Switch } from '@mantine/core';
import { useForceUpdate, useLocalStorage } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { type Permission, permission, WANTED_KEY } from './system-notifications';

const USUAL = 'Shown while Purser is open in a hidden tab. Browsers allow them only on HTTPS or localhost.';

const EXPLANATIONS: Record<Permission, string> = {
  default: USUAL,
  granted: USUAL,
  denied:
    "They are blocked for this site. Allow them in the browser's site settings. They also need HTTPS or localhost.",
  insecure: 'They need HTTPS or localhost, and this address is neither.',
  unsupported:
    'This browser has none, even on HTTPS or localhost. A channel such as Telegram can reach you instead.',
};

export function SystemNotificationsSwitch(): ReactNode {
  const [wanted, setWanted] = useLocalStorage({
    key: WANTED_KEY,
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  const rerender = useForceUpdate();
  const now = permission();

  const turn = async (on: boolean): Promise<void> => {
    if (on && now === 'default') await Notification.requestPermission();
    setWanted(on && permission() === 'granted');
    rerender();
  };

  return (
    <Switch
      label="Browser notifications"
      description={EXPLANATIONS[now]}
      checked={wanted && now === 'granted'}
      disabled={now !== 'granted' && now !== 'default'}
      onChange={(event) => void turn(event.currentTarget.checked)}
    />
  );
}
