import { Stack, Text, VisuallyHidden } from '@mantine/core';
import type { WorkflowChange } from '@purser/shared-types';
import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import classes from './authoring.module.css';
import { differencesIn, type FieldDifference } from './differences';

export function ChangesView({ changes }: { changes: WorkflowChange[] }): ReactNode {
  return (
    <Stack gap="xs" role="group" aria-label="Difference">
      {differencesIn(changes).map(({ title, fate, fields }, index) => (
        <div key={index}>
          <Text size="sm">
            <strong>{title}</strong> {fate}
          </Text>
          {fields.map((field) => (
            <Field key={field.name} {...field} />
          ))}
        </div>
      ))}
    </Stack>
  );
}

function Field({ name, before, after }: FieldDifference): ReactNode {
  return (
    <div className={classes.difference}>
      {name && <span>{name}</span>}
      <div>
        {before !== null && (
          <del>
            <Minus size={12} />
            <VisuallyHidden>Before: </VisuallyHidden>
            {before}
          </del>
        )}
        {after !== null && (
          <ins>
            <Plus size={12} />
            <VisuallyHidden>After: </VisuallyHidden>
            {after}
          </ins>
        )}
      </div>
    </div>
  );
}
