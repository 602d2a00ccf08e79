import type { KeyboardEvent } from 'react';

/** What Safari gives for the Enter that ends a composition, when `isComposing` is already false. */
const IME_KEY_CODE = 229;

/** An Enter that neither breaks the line nor ends a composition. */
export function isSendKey(event: KeyboardEvent): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Safari gives no other sign.
  const composing = event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE;
  return event.key === 'Enter' && !event.shiftKey && !composing;
}
