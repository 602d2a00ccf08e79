import { TextInput } from '@mantine/core';
import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { setParams, useParam } from '@/ui/use-address';

export function useSearch(): string {
  return useParam('q') ?? '';
}

export function SearchField({ label }: { label: string }): ReactNode {
  const search = useSearch();
  // The address changes a moment after the key is pressed, which would throw the caret to the end.
  const [typing, setTyping] = useState<string | null>(null);

  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<Search />}
      maw="24rem"
      maxLength={200}
      value={typing ?? search}
      onChange={({ currentTarget: { value } }) => {
        setTyping(value);
        setParams({ q: value || null });
      }}
      onBlur={() => setTyping(null)}
    />
  );
}
