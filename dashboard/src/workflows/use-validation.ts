import { useDebouncedValue } from '@mantine/hooks';
import type { FieldMessage, WorkflowDefinition, WorkflowInput } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import { queries } from '@/api/queries';
import type { Findings } from '@/definitions/json-editor';
import { syntaxFault } from '@/definitions/json-text';

const PAUSE_MS = 300;

export interface Validation {
  /** Of the last text that was checked, which may be a few keystrokes old. */
  checked: (Findings & { text: string }) | undefined;
  /** Why the text could not be checked. */
  error: Error | null;
}

/** What the validator says of a text as it is typed. With `stored`, the text is an edit of that workflow. */
export function useValidation(text: string, stored?: WorkflowDefinition): Validation {
  const [settled] = useDebouncedValue(text, PAUSE_MS);
  const { data, error } = useQuery({
    ...queries.workflowValidation(settled),
    enabled: syntaxFault(settled) === undefined,
  });
  const errors = data?.errors.filter((fault) => !isExcused(fault, data.text, stored)) ?? [];
  return { checked: data && { ...data, errors }, error };
}

/**
 * The validator takes every text for a new workflow, but an edit may keep an opt-in, and a time that has passed.
 * A new workflow's opt-in is confirmed by a tick beside the text.
 */
function isExcused({ code, path }: FieldMessage, text: string, stored?: WorkflowDefinition): boolean {
  if (code === 'opt_in_not_confirmed') return stored?.allow_autonomous_fund_moves ?? true;
  if (!stored || code !== 'time_passed') return false;
  const edited = (JSON.parse(text) as WorkflowInput).triggers?.[Number(/\d+/.exec(path)?.[0])];
  return stored.triggers.some(
    (old) => old.kind === 'once' && edited?.kind === 'once' && old.fire_at === edited.fire_at,
  );
}
