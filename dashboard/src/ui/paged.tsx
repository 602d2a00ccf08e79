import { Button, Center } from '@mantine/core';
import type { Page } from '@purser/shared-types';
import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from './loaded';

interface Props<Item> {
  query: UseInfiniteQueryResult<InfiniteData<Page<Item>>>;
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}

/** A list that grows a page at a time. */
export function Paged<Item>({ query, empty, children }: Props<Item>): ReactNode {
  return (
    <Loaded query={query} lines={5}>
      {({ pages }) => {
        const items = pages.flatMap((page) => page.items);
        if (items.length === 0) return empty;
        return (
          <>
            {children(items)}
            {query.hasNextPage && (
              <Center py="sm">
                <Button
                  variant="default"
                  size="xs"
                  loading={query.isFetchingNextPage}
                  onClick={() => void query.fetchNextPage()}
                >
                  Show more
                </Button>
              </Center>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
