import { useEffect } from 'react';

/**
 * For a dialog that the address opens, in place of the kit's `returnFocus`. That one forgets the opener once another
 * dialog has covered this one, and has nowhere to go if the opener has gone, as the card of a decided move does.
 */
export function useReturnFocus(opened: boolean): void {
  useEffect(() => {
    if (!opened) return undefined;
    const opener = document.activeElement;
    return () => {
      const stands = opener instanceof HTMLElement && opener.isConnected && opener !== document.body;
      (stands ? opener : document.getElementById('content'))?.focus({ preventScroll: true });
    };
  }, [opened]);
}
