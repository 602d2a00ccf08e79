import { useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { queries } from '@/api/queries';
import { startAnnouncer } from '@/notifications/announcer';
import { refresher } from './refresher';
import { joinStream } from './shared-stream';

/** Keeps every query fresh, and announces new notifications, for as long as it is mounted. */
export function useLiveUpdates(): void {
  const client = useQueryClient();
  const router = useRouter();

  useEffect(() => {
    const announcer = startAnnouncer((href) => router.push(href));
    const refreshAll = refresher(client, {}, 0);
    const refreshOpenRuns = refresher(client, { queryKey: ['run'] }, 50);
    const refreshOpenBuilds = refresher(client, { queryKey: ['build'] }, 50);
    const refreshTheRest = refresher(
      client,
      {
        predicate: ({ meta, queryKey }) => !meta?.steady && queryKey[0] !== 'run' && queryKey[0] !== 'build',
      },
      750,
    );
    const isOpen = (kind: 'run' | 'build', ids: string[]): boolean =>
      ids.some((id) => client.getQueryCache().findAll({ queryKey: [kind, id], type: 'active' }).length > 0);

    const leave = joinStream((message, leading) => {
      switch (message.type) {
        case 'opened':
          refreshAll();
          if (leading) announcer.look();
          return;
        case 'changed':
          if (isOpen('run', message.changes.runs)) refreshOpenRuns();
          if (isOpen('build', message.changes.builds)) refreshOpenBuilds();
          refreshTheRest();
          if (leading && message.changes.notifications) announcer.look();
          return;
        case 'closed':
          void client.invalidateQueries(queries.session());
      }
    });

    return () => {
      leave();
      announcer.stop();
    };
  }, [client, router]);
}
