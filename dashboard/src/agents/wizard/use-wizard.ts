import type { FieldMessage, SavedAgent } from '@purser/shared-types';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { ApiError } from '@/api/http';
import { toast } from '@/ui/toast';
import { setParams, useParam } from '@/ui/use-address';
import { useLeaveGuard } from '@/ui/use-leave-guard';
import { SAVE_AGENT, useOpenSaved } from '../saved-agent';
import { applied, type Draft, draftOf, type Edits, type Fields, settled } from './draft';
import { faultsOf, fieldOf, refusalsOf, type Step, stepOf } from './faults';

interface Options {
  /** The template, or the agent as it was loaded. */
  base: Fields;
  edits: Edits;
  onEdits: (edits: Edits) => void;
  /** The steps that can be shown now. The first is where it opens. */
  steps: [Step, ...Step[]];
  write: (agent: Fields) => Promise<SavedAgent>;
}

export interface Wizard extends Pick<Options, 'base' | 'steps'> {
  draft: Draft;
  /** As it would be saved. */
  agent: Fields;
  change: (edits: Edits) => void;
  step: Step;
  go: (step: Step) => void;
  next: () => void;
  save: () => void;
  saving: boolean;
  /** Counts the presses that were refused, so that each can move the focus to the reason. */
  refusals: number;
  faults: FieldMessage[];
  errorAt: (field: keyof Draft) => string | undefined;
  /** A refusal that belongs to no field of the form. */
  error: Error | null;
}

export function useWizard({ base, edits, onEdits, steps, write }: Options): Wizard {
  const asked = Number(useParam('step'));
  const step = steps.find((each) => each === asked) ?? steps[0];
  const agent = applied(base, edits);
  const [found, setFound] = useState({ base, faults: [] as FieldMessage[], refusals: 0 });
  const faults = found.base === base ? found.faults : [];

  const go = (to: Step): void => {
    if (to !== step) setParams({ step: String(to) }, { push: true });
  };
  const refuse = (all: FieldMessage[]): void => {
    setFound(({ refusals }) => ({ base, faults: all, refusals: refusals + 1 }));
    go(steps.find((each) => all.some((fault) => stepOf(fault) === each)) ?? step);
  };
  const openSaved = useOpenSaved('replace');
  const save = useMutation({
    mutationKey: SAVE_AGENT,
    mutationFn: write,
    meta: { inline: true },
    onSuccess(saved) {
      toast.done(`Saved ${saved.name}.`);
      openSaved(saved);
    },
  });
  useLeaveGuard(Object.keys(edits).length > 0 && !save.isSuccess);

  const change = (more: Edits): void => {
    onEdits(settled(base, { ...edits, ...more }));
    // The tier's fault is also mended by a change to the trigger or the opt-in.
    const stands = (fault: FieldMessage): boolean =>
      ![...Object.keys(more), 'risk_tier_max'].includes(fieldOf(fault));
    setFound((now) => ({ ...now, faults: now.faults.filter(stands) }));
  };
  const unless = (all: FieldMessage[], proceed: () => void): void =>
    all.length > 0 ? refuse(all) : proceed();
  const refused = refusalsOf(save.error, base);
  const isStale = save.error instanceof ApiError && save.error.status === 412;

  return {
    base,
    draft: draftOf(base, edits),
    agent,
    change,
    steps,
    step,
    go,
    next: () =>
      unless(
        faultsOf(agent).filter((fault) => stepOf(fault) === step),
        () => go(step === 1 ? 2 : 3),
      ),
    save: () =>
      unless(faultsOf(agent), () =>
        save.mutate(agent, { onError: (error) => refuse(refusalsOf(error, base)) }),
      ),
    saving: save.isPending || save.isSuccess,
    refusals: found.refusals,
    faults,
    errorAt: (field) => faults.find((fault) => fieldOf(fault) === field)?.message,
    error: isStale || (refused.length > 0 && refused.every(stepOf)) ? null : save.error,
  };
}
