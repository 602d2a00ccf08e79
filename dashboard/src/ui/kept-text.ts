import { useSyncExternalStore } from 'react';

const PREFIX = 'purser-typed ';

/** Holds the texts even in a browser that refuses storage. */
const texts = new Map<string, string>();
const listeners = new Set<() => void>();

/** What was typed in a field and not sent. It outlasts a link or a reload, in this tab alone. */
export function keptText(key: string): string {
  return texts.get(key) ?? withStorage((storage) => storage.getItem(PREFIX + key)) ?? '';
}

export function keepText(key: string, text: string): void {
  texts.set(key, text);
  withStorage((storage) =>
    text === '' ? storage.removeItem(PREFIX + key) : storage.setItem(PREFIX + key, text),
  );
  for (const listener of listeners) listener();
}

export function moveKeptText(from: string, to: string): void {
  keepText(to, keptText(from) + keptText(to));
  keepText(from, '');
}

export function forgetKeptTexts(): void {
  texts.clear();
  withStorage((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
  });
}

export function useKeptText(key: string): string {
  return useSyncExternalStore(
    subscribe,
    () => keptText(key),
    () => '',
  );
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function withStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}
