import { monotonicFactory } from 'ulid';

const nextUlid = monotonicFactory();

/** Ids with one prefix sort in the order they were made, so lists page by id alone. */
export function newId(prefix: string): string {
  return `${prefix}_${nextUlid().toLowerCase()}`;
}
