import { useSearchParams } from 'next/navigation';

/** A part of the page's query string. What is kept there survives a reload and can be shared. */
export function useParam(name: string): string | null {
  return useSearchParams().get(name);
}

/** Null removes a name. With `push`, the browser's Back button undoes the change. */
export function setParams(changes: Record<string, string | null>, { push = false } = {}): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  history[push ? 'pushState' : 'replaceState'](null, '', url);
}
