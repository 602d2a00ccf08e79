import { Box, Button, Card, Divider, Stack } from '@mantine/core';
import type { Workflow } from '@purser/shared-types';
import { useInfiniteQuery, useQueryClient } from '@tanstack/react-query';
import { MessagesSquare } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { api } from '@/api/client';
import { queries } from '@/api/queries';
import { localZone } from '@/format/time';
import { useCan } from '@/session/use-session';
import { Empty } from '@/ui/empty';
import { Loaded } from '@/ui/loaded';
import { setParams } from '@/ui/use-address';
import { Aftermath } from './aftermath';
import classes from './authoring.module.css';
import { Composer } from './composer';
import { Exchange } from './exchange';
import { CHAT_SIDE } from './side';
import { useLiveBuild } from './use-live-build';
import { useSender } from './use-sender';

/** The builds of one workflow, oldest first, and for an admin the way to ask for another. */
export function RefinePanel({ workflow }: { workflow: Workflow }): ReactNode {
  const client = useQueryClient();
  const canEdit = useCan('admin') && workflow.archived_at === null;
  const history = useRef<HTMLDivElement>(null);
  const query = useInfiniteQuery(queries.builds(workflow.id));
  const builds = query.data?.pages.flatMap(({ items }) => items) ?? [];
  const latest = useLiveBuild(builds[0])?.build;
  const lastSaved = builds.find(({ status }) => status === 'committed');

  const sender = useSender(workflow.id, async (message) => {
    await api.builds.refine(workflow.id, { message, timezone: localZone() });
    // A run that was chosen would keep the canvas on its own version.
    setParams({ side: CHAT_SIDE, shown: null });
    await client.invalidateQueries({ queryKey: queries.builds(workflow.id).queryKey });
    history.current?.scrollTo({ top: 0 });
  });

  return (
    <Card p={0}>
      <div ref={history} className={classes.history} role="group" aria-label="Messages" tabIndex={0}>
        <Loaded query={query}>
          {() => (
            <Stack gap="lg">
              {builds.length === 0 && <NoMessages canEdit={canEdit} />}
              {query.hasNextPage && (
                <Button
                  variant="default"
                  size="xs"
                  mx="auto"
                  loading={query.isFetchingNextPage}
                  onClick={() => void query.fetchNextPage()}
                >
                  Show earlier
                </Button>
              )}
              {builds.toReversed().map((build) => (
                <Exchange
                  key={build.id}
                  known={build}
                  sender={canEdit && build === builds[0] ? sender : undefined}
                >
                  {build === lastSaved && <Aftermath build={build} workflow={workflow} />}
                </Exchange>
              ))}
            </Stack>
          )}
        </Loaded>
      </div>
      {canEdit && (
        <>
          <Divider />
          <Box p="sm">
            <Composer
              sender={sender}
              label="Message"
              placeholder={
                latest?.status === 'asked' && !latest.proposal_id ? 'Your answer' : 'What should change?'
              }
              action="Send"
              building={latest?.status === 'building' ? latest.id : undefined}
            />
          </Box>
        </>
      )}
    </Card>
  );
}

function NoMessages({ canEdit }: { canEdit: boolean }): ReactNode {
  return (
    <Empty icon={MessagesSquare} title={canEdit ? 'Say what should change' : 'No messages'}>
      {canEdit
        ? 'Each change is checked and saved as a new version. You see the difference, and can go back.'
        : 'Changes that an admin asks for here are listed with what came of them.'}
    </Empty>
  );
}
