import { PurserError } from '../../../platform/errors/index.js';

export interface Gathered<Item> {
  items: Item[];
  failures: { source: string; error: PurserError }[];
}

/** Waits for several named sources, and keeps their order. A source's failure is an outcome; a bug still throws. */
export async function gather<Item>(requests: [source: string, Promise<Item[]>][]): Promise<Gathered<Item>> {
  const outcomes = await Promise.all(
    requests.map(async ([source, request]): Promise<Gathered<Item>> => {
      try {
        return { items: await request, failures: [] };
      } catch (error) {
        if (!(error instanceof PurserError)) throw error;
        return { items: [], failures: [{ source, error }] };
      }
    }),
  );
  return {
    items: outcomes.flatMap(({ items }) => items),
    failures: outcomes.flatMap(({ failures }) => failures),
  };
}
