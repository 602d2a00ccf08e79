import { Stack, Text } from '@mantine/core';
import { Check, ChevronRight, Ellipsis, Minus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { JsonView } from '@/ui/json-view';
import type { Called } from './activity';
import classes from './tool-call-view.module.css';

/** `open`: its step has not ended, so a call with no outcome may still get one. */
export function ToolCallView({ call, open }: { call: Called; open: boolean }): ReactNode {
  return (
    <details className={classes.call}>
      <summary>
        <ChevronRight size={14} className={classes.chevron} />
        <code>{call.tool}</code>
        <span className={classes.arguments}>{call.arguments}</span>
        <Mark ok={call.outcome?.ok} open={open} />
      </summary>
      <Stack gap={4} p="xs" pt={0}>
        <Text size="xs" c="dimmed">
          Arguments
        </Text>
        <JsonView label="Arguments" value={call.arguments} />
        {call.outcome && (
          <>
            <Text size="xs" c="dimmed">
              Result
            </Text>
            <JsonView label="Result" value={call.outcome.result} />
          </>
        )}
      </Stack>
    </details>
  );
}

function Mark({ ok, open }: { ok: boolean | undefined; open: boolean }): ReactNode {
  if (ok === true) return <Check role="img" aria-label="Done" color="var(--mantine-color-green-text)" />;
  if (ok === false) return <X role="img" aria-label="Failed" color="var(--mantine-color-red-text)" />;
  return open ? <Ellipsis role="img" aria-label="Under way" /> : <Minus role="img" aria-label="No result" />;
}
