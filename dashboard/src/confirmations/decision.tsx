import { Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { type FundMove, isAwaitingPerson } from '@purser/shared-types';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { api } from '@/api/client';
import { ApiError } from '@/api/http';
import { queries } from '@/api/queries';
import { useCan } from '@/session/use-session';
import { ErrorAlert } from '@/ui/error-alert';
import classes from './decision.module.css';
import { moveDialog } from './dialog-address';
import { moneyKindOf } from './money-kind';
import { type Standing, useStanding } from './quorum';
import { ReviewForm } from './review-form';

type Verb = 'confirm' | 'reject' | 'requote';

/** A dialog can open by itself, so a press that was meant for what lay under it must not confirm. */
export const ARMING_MS = 800;

const CONFIRM_LABELS = { test: 'Confirm test', paper: 'Confirm paper move', live: 'Confirm with real money' };

const STANDING_LABELS: Record<Standing, string> = {
  confirmed: 'You have confirmed',
  barred: 'Somebody else must confirm',
};
const STANDING_BY_REFUSAL: Record<string, Standing> = {
  already_confirmed: 'confirmed',
  starter_barred: 'barred',
};

interface Props {
  move: FundMove;
  /** It is on a page that shows a fresh quote by itself, and not in the dialog. */
  inline?: boolean;
}

/** What can be done about a move now. */
export function Decision({ move, inline }: Props): ReactNode {
  const role = move.test && move.status === 'pending' ? 'runner' : 'approver';
  const allowed = useCan(role);
  const waits = isAwaitingPerson(move);
  const next = move.superseded_by;

  return (
    <div className={classes.bar}>
      {waits && !allowed && (
        <Text size="sm" c="dimmed">
          It takes the role “{role}” or higher to decide this move.
        </Text>
      )}
      {allowed && move.status === 'pending' && <ConfirmOrReject move={move} inline={inline} />}
      {allowed && move.status === 'needs_review' && <ReviewForm move={move} />}
      {!waits && (
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={moveDialog.close} autoFocus>
            Done
          </Button>
          {next !== null && <Button onClick={() => moveDialog.show(next)}>Review the new quote</Button>}
        </Group>
      )}
    </div>
  );
}

function ConfirmOrReject({ move, inline }: Props): ReactNode {
  const client = useQueryClient();
  const kind = moneyKindOf(move);
  const known = useStanding(move);
  const frozen = useQuery(queries.status()).data?.frozen;
  const [reason, setReason] = useState<string | null>(null);
  const armed = useArmed(reason === null);

  const mutationKey = ['decide', move.id];
  const decide = useMutation({
    mutationKey,
    mutationFn: (verb: Verb) =>
      verb === 'reject' ? api.moves.reject(move.id, reason?.trim() || undefined) : api.moves[verb](move.id),
    meta: { inline: true },
    onSuccess(result) {
      client.setQueryData(queries.move(result.id).queryKey, result);
      if (result.id !== move.id && !inline) moveDialog.show(result.id);
    },
  });
  const standing =
    known ?? (decide.error instanceof ApiError ? STANDING_BY_REFUSAL[decide.error.code] : undefined);
  // A move that has been replaced stays on the screen for a moment, and must take no more presses.
  const decided =
    decide.isPending ||
    (decide.isSuccess && (decide.data.id !== move.id || decide.data.status !== 'pending'));
  const does = (verb: Verb): object => ({
    // The second press of a double click can come before the button is disabled.
    onClick: () => client.isMutating({ mutationKey }) === 0 && decide.mutate(verb),
    loading: decide.isPending && decide.variables === verb,
  });

  return (
    <Stack gap="xs">
      <ErrorAlert error={decide.error} />
      {standing === 'confirmed' && reason === null && (
        <Text size="sm" c="dimmed">
          It now waits for somebody else. You can still reject it. A fresh quote starts the count again.
        </Text>
      )}
      {reason === null ? (
        <div className={classes.buttons}>
          <Button variant="subtle" disabled={decided || frozen} {...does('requote')}>
            Fresh quote
          </Button>
          <Button variant="default" disabled={decided} onClick={() => setReason('')}>
            Reject
          </Button>
          <Button
            color={kind === 'live' ? 'red' : undefined}
            disabled={!armed || standing !== undefined || frozen || decided}
            {...does('confirm')}
          >
            {frozen ? 'Fund moves are frozen' : standing ? STANDING_LABELS[standing] : CONFIRM_LABELS[kind]}
          </Button>
        </div>
      ) : (
        <>
          <Textarea
            label="Reason"
            description="Optional. The agent reads it, and the audit log keeps it."
            autoFocus
            maxLength={500}
            value={reason}
            onChange={(event) => setReason(event.currentTarget.value)}
          />
          <Group justify="space-between" gap="xs">
            <Button variant="default" onClick={() => setReason(null)}>
              Back
            </Button>
            <Button color="red" {...does('reject')}>
              Reject the move
            </Button>
          </Group>
        </>
      )}
    </Stack>
  );
}

/** True once the button has been on the screen for a moment, each time that it comes there. */
function useArmed(shown: boolean): boolean {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    if (!shown) return undefined;
    const timer = setTimeout(() => setArmed(true), ARMING_MS);
    return () => {
      clearTimeout(timer);
      setArmed(false);
    };
  }, [shown]);
  return armed;
}
