import { Alert, Button, Card, Stack } from '@mantine/core';
import type { Run, Workflow, WorkflowDefinition } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import { History } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { queries } from '@/api/queries';
import { TriggerList } from '@/triggers/trigger-list';
import { ErrorAlert } from '@/ui/error-alert';
import { Loaded } from '@/ui/loaded';
import { Section } from '@/ui/section';
import { setParams, useParam } from '@/ui/use-address';
import { Canvas } from './canvas/canvas';
import { StepInspector } from './inspector/step-inspector';
import { TriggerInspector } from './inspector/trigger-inspector';
import { RunPicker } from './run-picker';
import { NO_RUN, type ShownRun, showRun } from './shown-run';
import classes from './split.module.css';
import type { Catalog } from './step-tiers';

interface Props {
  workflow: Workflow;
  catalog: Catalog;
  shown: ShownRun;
}

export function CanvasTab(props: Props): ReactNode {
  const { workflow, shown } = props;
  const version = shown.run?.workflow_version ?? workflow.version;
  const isCurrent = version === workflow.version;
  const versions = useQuery({ ...queries.workflowVersions(workflow.id), enabled: !isCurrent });
  const definition = isCurrent
    ? workflow
    : versions.data?.find((each) => each.version === version)?.definition;

  return (
    <Stack>
      <Loaded query={{ data: definition, error: versions.error, refetch: versions.refetch }} lines={8}>
        {(drawn) => <Inspected {...props} definition={drawn} />}
      </Loaded>
      <Section
        title="Triggers"
        description={workflow.status === 'draft' && 'Triggers fire only once the workflow is published.'}
      >
        <TriggerList owner={{ workflow_id: workflow.id }} />
      </Section>
    </Stack>
  );
}

function Inspected({
  workflow,
  catalog,
  shown,
  definition,
}: Props & { definition: WorkflowDefinition }): ReactNode {
  const { run } = shown;
  const { steps, triggers } = definition;
  const aside = useRef<HTMLDivElement>(null);
  // Until a person chooses, the inspector keeps up with the run. An empty `?step=` is the trigger.
  const stepId = useParam('step') ?? run?.steps.at(-1)?.id;
  const step = steps.find(({ id }) => id === stepId);
  const onChoose = (id: string | null): void => {
    setParams({ step: id ?? '' });
    const isBelow = aside.current && getComputedStyle(aside.current).position !== 'sticky';
    if (isBelow) aside.current?.scrollIntoView({ block: 'start' });
  };

  return (
    <div className={classes.frame}>
      <div className={classes.split}>
        <Card p="xs">
          <Stack gap="xs">
            <RunPicker {...shown} />
            <ErrorAlert error={shown.error} title="The run could not be loaded" />
            <VersionNotice
              current={workflow.version}
              run={run}
              latest={shown.asked === null ? shown.recent[0] : undefined}
            />
            <Canvas
              steps={steps}
              triggers={triggers}
              catalog={catalog}
              run={run}
              choice={{ stepId: step?.id ?? null, onChoose }}
            />
          </Stack>
        </Card>
        <div ref={aside} className={classes.aside}>
          {step ? (
            <StepInspector step={step} steps={steps} catalog={catalog} run={run} />
          ) : (
            <TriggerInspector definition={definition} run={run} />
          )}
        </div>
      </div>
    </div>
  );
}

function VersionNotice({ current, run, latest }: { current: number; run?: Run; latest?: Run }): ReactNode {
  const { id, workflow_version: used } = run ?? latest ?? {};
  if (!id || !used || used === current) return null;

  return (
    <Alert color={run ? 'yellow' : 'gray'} icon={<History />} role="status">
      <div>
        {run
          ? `This is version ${used}, which this run used. The workflow is now at version ${current}.`
          : `Version ${current} has not run yet. The latest run used version ${used}.`}
      </div>
      <Button mt={6} size="compact-sm" variant="default" onClick={() => showRun(run ? NO_RUN : id)}>
        {run ? `Show version ${current}` : 'Show that run'}
      </Button>
    </Alert>
  );
}
