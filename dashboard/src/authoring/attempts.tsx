import { Code, Group, Loader, Stack, Text } from '@mantine/core';
import type { FailedAttempt, FieldMessage } from '@purser/shared-types';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { JsonView } from '@/ui/json-view';
import classes from './authoring.module.css';
import { CardView } from './card-view';
import { describeFailure, type WorkLog } from './work-log';

export function FailedAttemptView({ failed, fixed }: { failed: FailedAttempt; fixed: boolean }): ReactNode {
  return (
    <details className={classes.failed}>
      <summary>
        <ChevronRight size={14} />
        {describeFailure(failed, fixed)}
      </summary>
      <Stack gap={6} mt={6}>
        <Issues errors={failed.errors} />
        <JsonView label={`Draft of attempt ${failed.attempt}`} value={failed.draft} />
      </Stack>
    </details>
  );
}

function Issues({ errors }: { errors: FieldMessage[] }): ReactNode {
  return (
    <ul className={classes.issues}>
      {errors.map(({ path, message }, index) => (
        <li key={index}>
          {path && <Code>{path}</Code>} {message}
        </li>
      ))}
    </ul>
  );
}

export function OpenAttempt({ log, marked }: { log: WorkLog; marked: boolean }): ReactNode {
  return (
    <Stack gap={6} role="group" aria-label={`Attempt ${log.attempt}`}>
      <Group gap={6}>
        <Loader size={14} aria-hidden />
        <Text size="sm" fw={500}>
          Attempt {log.attempt}, building…
        </Text>
      </Group>
      {log.patches.map(({ index, raw, card }) =>
        card ? (
          <CardView key={index} card={card} marked={marked} />
        ) : (
          <pre key={index} className={classes.raw}>
            {raw}
          </pre>
        ),
      )}
    </Stack>
  );
}
