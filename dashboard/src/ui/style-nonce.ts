/** The content security policy admits only the style elements that carry this page's nonce. */
export function styleNonce(): string {
  return document.querySelector<HTMLScriptElement>('script[nonce]')?.nonce ?? '';
}
