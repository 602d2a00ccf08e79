import type { SafetyPolicy } from '@purser/shared-types';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '@/api/client';
import { fieldErrors } from '@/api/http';
import { queries } from '@/api/queries';
import { toast } from '@/ui/toast';
import { useLeaveGuard } from '@/ui/use-leave-guard';
import { applied, faultsOf, NO_EDITS, pathOf, rowsOf, textOf } from './edits';
import { type Capped, type Change, changesBetween, inputOf, type LimitField, LIMITS } from './limits';

export interface LimitsDraft {
  field: (
    field: LimitField,
    of?: Capped,
  ) => { text: string; error: string | undefined; set: (text: string) => void };
  rows: Capped[];
  showRow: (of: Capped, shown: boolean) => void;
  changes: Change[];
  dirty: boolean;
  discard: () => void;
  /** Saves, unless a limit would be loosened: then it sets `asking`. False if a field is wrong. */
  submit: () => boolean;
  asking: boolean;
  agree: () => void;
  goBack: () => void;
  saving: boolean;
  /** A refusal that no field shows. */
  error: Error | null;
}

export function useLimitsDraft(policy: SafetyPolicy): LimitsDraft {
  const client = useQueryClient();
  const [edits, setEdits] = useState(NO_EDITS);
  const [checked, setChecked] = useState(false);
  const [asking, setAsking] = useState(false);

  const faults = faultsOf(policy, edits);
  const valid = Object.keys(faults).length === 0;
  const after = valid ? applied(policy, edits) : policy;
  const changes = changesBetween(policy, after);
  const dirty = !valid || changes.length > 0;
  useLeaveGuard(dirty);

  const clear = (): void => {
    setEdits(NO_EDITS);
    setChecked(false);
  };
  const save = useMutation({
    mutationFn: api.policy.change,
    meta: { inline: true },
    onSuccess(saved) {
      client.setQueryData(queries.policy().queryKey, saved);
      clear();
      toast.done('The limits are saved.');
    },
    onSettled: () => setAsking(false),
  });
  const refusals = fieldErrors(save.error).filter(({ path }) => path in LIMITS);
  const send = (): void => save.mutate(inputOf(changes, after));

  return {
    field(field, of) {
      const path = pathOf(field, of);
      return {
        text: textOf(policy, edits, field, of),
        error: (checked ? faults[path] : undefined) ?? refusals.find((each) => each.path === path)?.message,
        set(text) {
          if (save.isError) save.reset();
          setEdits((old) => ({ ...old, texts: { ...old.texts, [path]: text } }));
        },
      };
    },
    rows: rowsOf(policy, edits),
    showRow: (of, shown) => setEdits((old) => ({ ...old, rows: [...old.rows, { ...of, shown }] })),
    changes,
    dirty,
    discard() {
      clear();
      save.reset();
    },
    submit() {
      setChecked(true);
      if (changes.some(({ loosens }) => loosens)) setAsking(true);
      else if (changes.length > 0) send();
      return valid;
    },
    asking,
    agree: send,
    goBack: () => setAsking(false),
    saving: save.isPending,
    error: refusals.length > 0 ? null : save.error,
  };
}
