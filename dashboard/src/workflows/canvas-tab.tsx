import { Button, Card, Stack, Tabs } from '@mantine/core';
import type { Workflow } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import { MessagesSquare, ScanSearch } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { queries } from '@/api/queries';
import { RefinePanel } from '@/authoring/refine-panel';
import { CHAT_SIDE } from '@/authoring/side';
import { useCan } from '@/session/use-session';
import { TriggerList } from '@/triggers/trigger-list';
import { ErrorAlert } from '@/ui/error-alert';
import { Loaded } from '@/ui/loaded';
import { Section } from '@/ui/section';
import { setParams, useParam } from '@/ui/use-address';
import { Canvas } from './canvas/canvas';
import { StepInspector } from './inspector/step-inspector';
import { TriggerInspector } from './inspector/trigger-inspector';
import { RunPicker } from './run-picker';
import type { ShownRun } from './shown-run';
import classes from './split.module.css';
import type { Catalog } from './step-tiers';
import { VersionNotice } from './version-notice';

interface Props {
  workflow: Workflow;
  catalog: Catalog;
  shown: ShownRun;
}

const DETAILS_SIDE = 'details';

export function CanvasTab({ workflow, catalog, shown }: Props): ReactNode {
  const { run } = shown;
  const version = run?.workflow_version ?? workflow.version;
  const isCurrent = version === workflow.version;
  const versions = useQuery({ ...queries.workflowVersions(workflow.id), enabled: !isCurrent });
  const definition = isCurrent
    ? workflow
    : versions.data?.find((each) => each.version === version)?.definition;

  // Until a person chooses, the inspector keeps up with the run. An empty `?step=` is the trigger.
  const stepId = useParam('step') ?? run?.steps.at(-1)?.id;
  const step = definition?.steps.find(({ id }) => id === stepId);
  const canEdit = useCan('admin') && workflow.archived_at === null;
  const asked = useParam('side');
  const inChat = asked === null ? canEdit && stepId === undefined : asked === CHAT_SIDE;

  const aside = useRef<HTMLDivElement>(null);
  const reveal = (params: Record<string, string>): void => {
    setParams(params);
    const isBelow = aside.current && getComputedStyle(aside.current).position !== 'sticky';
    if (isBelow) aside.current?.scrollIntoView({ block: 'start' });
  };
  const onChoose = (id: string | null): void => reveal({ step: id ?? '', side: DETAILS_SIDE });

  return (
    <Stack>
      <div className={classes.frame}>
        <div className={classes.split}>
          <Card p="xs">
            <Stack gap="xs">
              <Button
                variant="default"
                className={classes.jump}
                leftSection={<MessagesSquare />}
                onClick={() => reveal({ side: CHAT_SIDE })}
              >
                Go to the chat
              </Button>
              <RunPicker {...shown} />
              <ErrorAlert error={shown.error} title="The run could not be loaded" />
              <VersionNotice
                current={workflow.version}
                run={run}
                latest={shown.asked === null ? shown.recent[0] : undefined}
              />
              <Loaded
                query={{ data: definition, error: versions.error, refetch: versions.refetch }}
                lines={8}
              >
                {({ steps, triggers }) => (
                  <Canvas
                    steps={steps}
                    triggers={triggers}
                    catalog={catalog}
                    run={run}
                    choice={{ stepId: inChat ? undefined : (step?.id ?? null), onChoose }}
                  />
                )}
              </Loaded>
            </Stack>
          </Card>
          <Tabs
            ref={aside}
            className={classes.aside}
            value={inChat ? CHAT_SIDE : DETAILS_SIDE}
            onChange={(side) => setParams({ side })}
          >
            <Tabs.List aria-label="Beside the canvas" mb="xs">
              <Tabs.Tab value={CHAT_SIDE} leftSection={<MessagesSquare />}>
                Chat
              </Tabs.Tab>
              <Tabs.Tab value={DETAILS_SIDE} leftSection={<ScanSearch />}>
                Details
              </Tabs.Tab>
            </Tabs.List>
            {/* A run that starts would otherwise take the chat from under a person who is typing. */}
            <Tabs.Panel value={CHAT_SIDE} onInput={() => asked === null && setParams({ side: CHAT_SIDE })}>
              <RefinePanel workflow={workflow} />
            </Tabs.Panel>
            <Tabs.Panel value={DETAILS_SIDE}>
              {definition &&
                (step ? (
                  <StepInspector step={step} steps={definition.steps} catalog={catalog} run={run} />
                ) : (
                  <TriggerInspector definition={definition} run={run} />
                ))}
            </Tabs.Panel>
          </Tabs>
        </div>
      </div>
      <Section
        title="Triggers"
        description={workflow.status === 'draft' && 'Triggers fire only once the workflow is published.'}
      >
        <TriggerList owner={{ workflow_id: workflow.id }} />
      </Section>
    </Stack>
  );
}
