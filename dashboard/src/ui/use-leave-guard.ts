import { useInsertionEffect } from 'react';

/** Asks before a reload, a close or a link to another page would drop unsaved work. */
export function useLeaveGuard(unsaved: boolean): void {
  // React ends every other kind of effect in a hidden tab panel, which may still hold a draft.
  useInsertionEffect(() => {
    if (!unsaved) return undefined;
    const done = new AbortController();
    const { signal } = done;
    window.addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    document.addEventListener('click', askBeforeLink, { capture: true, signal });
    return () => done.abort();
  }, [unsaved]);
}

function askBeforeLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link || link.target || link.download || link.pathname === location.pathname) return;
  if (!confirm('Leave this page? Your changes have not been saved.')) event.preventDefault();
}
