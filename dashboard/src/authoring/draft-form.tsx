import { Button, Group, Stack } from '@mantine/core';
import { useQueries, useQuery, useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import { api } from '@/api/client';
import { queries } from '@/api/queries';
import { onPaper } from '@/definitions/on-paper';
import { localZone } from '@/format/time';
import { moveKeptText } from '@/ui/kept-text';
import { Loaded } from '@/ui/loaded';
import { Section } from '@/ui/section';
import { setParams, useParam } from '@/ui/use-address';
import classes from './authoring.module.css';
import { Composer } from './composer';
import { Exchange } from './exchange';
import { ProgressLabel } from './progress-label';
import { chatOf } from './side';
import { useLiveBuild } from './use-live-build';
import { textKeyOf, useSender } from './use-sender';
import { describeProgress, SAVING } from './work-log';

/** The offline model can draft each of these. */
const EXAMPLES = ['Alert me when ETH drops below $3,000', 'Send me a market brief every weekday at 8am'];
const RECURRING_BUY = 'Buy $50 of ETH every Monday at 9am';

/** Drafts a new workflow. `?build=` lists the builds of the exchange so far, oldest first. */
export function DraftForm(): ReactNode {
  const client = useQueryClient();
  const router = useRouter();
  const ids = [...new Set(useParam('build')?.split(',').filter(Boolean))];
  const builds = useQueries({ queries: ids.map((id) => queries.build(id)) });
  const live = useLiveBuild(builds.at(-1)?.data);
  const question = builds.findLast(({ data }) => data?.status === 'asked')?.data;
  const building = live?.build.status === 'building' ? live : undefined;
  const savedId = live?.build.status === 'committed' ? live.build.workflow_id : null;

  const sender = useSender(savedId, async (prompt) => {
    const build = await api.builds.generate({ prompt, reply_to: question?.id, timezone: localZone() });
    client.setQueryData(queries.build(build.id).queryKey, build);
    setParams({ build: [...ids, build.id].join() });
  });
  useEffect(() => {
    if (!savedId) return;
    // What was typed during the build goes on in the workflow's own chat.
    moveKeptText(textKeyOf(null), textKeyOf(savedId));
    router.replace(chatOf(savedId));
  }, [savedId, router]);

  return (
    <Section
      title="Describe a workflow"
      description="Say what should happen, and when. It is saved as a draft, whose triggers fire only once you publish it."
      actions={<ProgressLabel words={savedId ? SAVING : building ? describeProgress(building.log) : null} />}
    >
      <Stack gap="md">
        {builds.map((query, index) => (
          <Loaded key={ids[index]} query={query} lines={2}>
            {(build) => <Exchange known={build} sender={index === ids.length - 1 ? sender : undefined} />}
          </Loaded>
        ))}
        <Composer
          sender={sender}
          label={question ? 'Your answer' : 'What should it do?'}
          placeholder={question ? 'Your answer' : 'What should it do?'}
          action={question ? 'Answer' : 'Draft'}
          building={building?.build.id}
        >
          {ids.length === 0 && sender.text === '' && <Examples onChoose={sender.offer} />}
          {ids.length > 0 && !building && !savedId && (
            <Button
              variant="default"
              size="xs"
              onClick={() => {
                setParams({ build: null });
                sender.focus();
              }}
            >
              Start over
            </Button>
          )}
        </Composer>
      </Stack>
    </Section>
  );
}

function Examples({ onChoose }: { onChoose: (sentence: string) => void }): ReactNode {
  const buy = onPaper(RECURRING_BUY, useQuery(queries.status()).data);

  return (
    <Group gap={6} role="group" aria-label="Examples" className={classes.examples}>
      {EXAMPLES.concat(buy ?? []).map((sentence) => (
        <Button
          key={sentence}
          variant="default"
          size="xs"
          radius="xl"
          px={10}
          maw="100%"
          fw={400}
          onClick={() => onChoose(sentence)}
        >
          {sentence}
        </Button>
      ))}
    </Group>
  );
}
