import { Badge } from '@mantine/core';
import type { Run, WorkflowStep, WorkflowTrigger } from '@purser/shared-types';
import { Handle, type Node, type NodeProps, Position } from '@xyflow/react';
import { Coins, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { SOURCE_NAMES } from '@/format/words';
import { StateBadge } from '@/runs/state-badge';
import { stateOf } from '@/runs/step-state';
import { describeTriggers } from '@/triggers/describe-trigger';
import { describeStep, STEP_LOOKS } from '../describe-step';
import { type Catalog, movesFunds, tierOf } from '../step-tiers';
import classes from './canvas.module.css';
import type { Subject } from './layout';

/** What every box is drawn from. */
export interface Scene {
  triggers: WorkflowTrigger[];
  catalog: Catalog;
  /** A run of the very steps that are drawn. */
  run?: Run;
  /** A step's id, null for the trigger, or undefined for neither. Left out, nothing can be chosen. */
  choice?: { stepId: string | null | undefined; onChoose: (stepId: string | null) => void };
}

export type BoxNode = Node<{ subject: Subject; scene: Scene }, 'box'>;

export function BoxView({ data: { subject, scene } }: NodeProps<BoxNode>): ReactNode {
  return (
    <>
      <Handle type="target" position={Position.Top} isConnectable={false} className={classes.handle} />
      {subject.kind === 'trigger' && <TriggerBox {...scene} />}
      {subject.kind === 'step' && <StepBox step={subject.step} {...scene} />}
      {subject.kind === 'end' && <div className={classes.end}>End</div>}
      <Handle type="source" position={Position.Bottom} isConnectable={false} className={classes.handle} />
    </>
  );
}

function TriggerBox({ triggers, run, choice }: Scene): ReactNode {
  return (
    <Frame stepId={null} choice={choice} state={run && 'done'}>
      <span className={classes.row}>
        <Zap />
        <span className={classes.name}>Trigger</span>
        {run && (
          <Badge component="span" color="green">
            {SOURCE_NAMES[run.trigger_source]}
          </Badge>
        )}
      </span>
      <span className={classes.summary}>{describeTriggers(triggers).join('; ')}</span>
    </Frame>
  );
}

function StepBox({ step, catalog, run, choice }: Scene & { step: WorkflowStep }): ReactNode {
  const { name, icon: Icon } = STEP_LOOKS[step.kind];
  const state = run && stateOf(run, step.id);

  return (
    <Frame stepId={step.id} choice={choice} state={state}>
      <span className={classes.row}>
        <Icon />
        <span className={classes.name}>{step.id}</span>
        {state && <StateBadge state={state} />}
      </span>
      <span className={classes.summary}>{describeStep(step, catalog)}</span>
      {movesFunds(step, catalog) ? (
        <span className={classes.funds}>
          <Coins size={14} /> {step.kind === 'agent_turn' ? 'Can move funds' : 'Proposes a fund move'}
        </span>
      ) : (
        <span className={classes.kind}>
          {name}
          {tierOf(step, catalog) === undefined && ', not configured'}
        </span>
      )}
    </Frame>
  );
}

interface FrameProps extends Pick<Scene, 'choice'> {
  stepId: string | null;
  state: string | undefined;
  children: ReactNode;
}

function Frame({ stepId, choice, state, children }: FrameProps): ReactNode {
  if (!choice) return <div className={classes.box}>{children}</div>;
  return (
    <button
      type="button"
      className={classes.box}
      data-state={state}
      aria-pressed={choice.stepId === stepId}
      onClick={() => choice.onChoose(stepId)}
    >
      {children}
    </button>
  );
}
