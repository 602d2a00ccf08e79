import { Skeleton } from '@mantine/core';
import dynamic from 'next/dynamic';

/** A workflow as a drawing. Its libraries are fetched only once one is shown. */
export const Canvas = dynamic(async () => (await import('./flow')).Flow, {
  loading: () => <Skeleton height={360} role="status" aria-label="Loading" />,
});
