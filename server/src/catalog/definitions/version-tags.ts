import type { Response } from 'express';

export const IF_MATCH = {
  name: 'If-Match',
  required: false,
  description: 'The `version` that you read. 412 if it is stale.',
};

export function tagged<Reply extends { version: number }>(response: Response, reply: Reply): Reply {
  response.set('ETag', `"${reply.version}"`);
  return reply;
}

/** Takes `3`, `"3"` and `W/"3"`, alone or in a list. Anything else matches no version. */
export function versionsIn(ifMatch: string | undefined): number[] | undefined {
  if (ifMatch === undefined || ifMatch === '*') return undefined;
  return ifMatch.split(',').map((tag) => Number(/^(?:W\/)?"?(\d+)"?$/.exec(tag.trim())?.[1]));
}
