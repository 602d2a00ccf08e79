import { randomId } from '@mantine/hooks';

const KEY = 'purser.front-tab';

export const THIS_TAB = randomId('tab-');

/** The visible tab that was used last, or null when all are hidden. */
export function frontTab(): string | null {
  return localStorage.getItem(KEY);
}

export function competeForFront(signal: AbortSignal): void {
  const withdraw = (): void => {
    if (frontTab() === THIS_TAB) localStorage.removeItem(KEY);
  };
  const update = (): void => (document.hidden ? withdraw() : localStorage.setItem(KEY, THIS_TAB));

  update();
  document.addEventListener('visibilitychange', update, { signal });
  window.addEventListener('focus', update, { signal });
  window.addEventListener('pagehide', withdraw, { signal });
  window.addEventListener('storage', () => frontTab() === null && update(), { signal });
  signal.addEventListener('abort', withdraw);
}
