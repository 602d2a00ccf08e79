import { useInsertionEffect } from 'react';

/** Asks before a reload, a close, Back or a link to another page would drop unsaved work. */
export function useLeaveGuard(unsaved: boolean): void {
  // React ends every other kind of effect in a hidden tab panel, which may still hold a draft.
  useInsertionEffect(() => {
    if (!unsaved) return undefined;
    const done = new AbortController();
    const { signal } = done;
    window.addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    document.addEventListener('click', askBeforeLink, { capture: true, signal });
    if ('navigation' in window) navigation.addEventListener('navigate', askBeforeBack, { signal });
    return () => done.abort();
  }, [unsaved]);
}

function askBeforeLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (link?.href && !link.target && !link.download) askBefore(event, new URL(link.href));
}

function askBeforeBack(event: NavigateEvent): void {
  if (event.navigationType === 'traverse' && event.cancelable)
    askBefore(event, new URL(event.destination.url));
}

function askBefore(event: Event, to: URL): void {
  const pageOf = ({ pathname, searchParams }: URL): string => `${pathname} ${searchParams.get('id') ?? ''}`;
  if (pageOf(to) === pageOf(new URL(location.href))) return;
  if (!confirm('Leave this page? Your changes have not been saved.')) event.preventDefault();
}
