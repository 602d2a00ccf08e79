import { Alert, Button } from '@mantine/core';
import { Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Catalog } from '../reach';
import { type Gap, gapsOf } from './gaps';
import type { Wizard } from './use-wizard';

export function GapNotes({ wizard, catalog }: { wizard: Wizard; catalog: Catalog }): ReactNode {
  return gapsOf(wizard.agent, catalog).map((gap) => {
    const action = actionFor(gap, wizard);
    const isPlain = gap.kind === 'fixed_tools';
    return (
      <Alert
        key={gap.kind}
        role="status"
        color={isPlain ? 'gray' : 'yellow'}
        icon={isPlain ? <Info /> : <TriangleAlert />}
      >
        <div>
          {gap.message}
          {gap.kind === 'above_ceiling' && wizard.step === 2 && ' You can raise it in the next step.'}
        </div>
        {action && (
          <Button mt="xs" size="xs" variant="default" onClick={action.onClick}>
            {action.label}
          </Button>
        )}
      </Alert>
    );
  });
}

function actionFor(
  { kind, remedy }: Gap,
  { change, go, step }: Wizard,
): { label: string; onClick: () => void } | null {
  if (remedy) return { label: remedy.label, onClick: () => change(remedy.edits) };
  return kind === 'no_tools' && step === 3 ? { label: 'Pick skills', onClick: () => go(2) } : null;
}
