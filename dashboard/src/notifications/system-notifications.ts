import type { Notification as Entry } from '@purser/shared-types';

export const WANTED_KEY = 'purser.system-notifications';

export type Permission = NotificationPermission | 'insecure' | 'unsupported';

export function permission(): Permission {
  if (!window.isSecureContext) return 'insecure';
  return 'Notification' in window ? Notification.permission : 'unsupported';
}

export function showSystemNotification({ id, title, body }: Entry, onOpen: () => void): void {
  if (localStorage.getItem(WANTED_KEY) !== 'true' || permission() !== 'granted') return;
  const shown = new Notification(title, { body, tag: id, icon: '/icon.svg' });
  shown.onclick = () => {
    window.focus();
    onOpen();
    shown.close();
  };
}
