import type { Type } from '@nestjs/common';
import { ApiSchema } from '@nestjs/swagger';
import type { Page } from '@purser/shared-types';
import { NestedList, Text, Whole } from '../validation/index.js';

export const DEFAULT_PAGE_SIZE = 100;

export function PageLimit(): PropertyDecorator {
  const description = `At most this many items. The default is ${DEFAULT_PAGE_SIZE}.`;
  return Whole({ optional: true, min: 1, max: 500, description });
}

export class PageQuery {
  @PageLimit() limit: number = DEFAULT_PAGE_SIZE;

  @Text({ optional: true, maxLength: 200, description: 'The `next_cursor` of the page before.' })
  cursor?: string;
}

/** Makes a page from up to `limit + 1` items. The extra one only shows that another page follows. */
export function toPage<Item>(items: Item[], limit: number, cursorOf: (item: Item) => string): Page<Item> {
  const last = items.length > limit ? items[limit - 1] : undefined;
  return { items: items.slice(0, limit), next_cursor: last === undefined ? null : cursorOf(last) };
}

/** Pages through a list that is held in memory, in the order of its keys. */
export function pageInMemory<Item>(all: Item[], query: PageQuery, keyOf: (item: Item) => string): Page<Item> {
  const rest = all.filter((item) => keyOf(item) > (query.cursor ?? ''));
  rest.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  return toPage(rest, query.limit, keyOf);
}

/** The schema of a page of `dto`. */
export function PageOf<Item extends object>(dto: Type<Item>): Type<Page<Item>> {
  @ApiSchema({ name: dto.name.replace(/Dto$/, 'Page') })
  class PageDto implements Page<Item> {
    @NestedList(dto) items!: Item[];
    @Text({ nullable: true }) next_cursor!: string | null;
  }
  return PageDto;
}
