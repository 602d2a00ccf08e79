import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { type FundMove, isCancellable, type Submission } from '@purser/shared-types';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '@/api/client';
import { queries } from '@/api/queries';
import { useCan } from '@/session/use-session';
import { ErrorAlert } from '@/ui/error-alert';
import { RelativeTime } from '@/ui/time';
import { Whole } from '@/ui/whole';

/** All that was signed for a move, to look up at the venue. */
export function Submissions({ move }: { move: FundMove }): ReactNode {
  const canCancel = useCan('approver') && isCancellable(move);
  const { submissions, preview, receipt } = move;
  const inReceipt = submissions.length === 1 && submissions[0]?.reference === receipt?.reference;
  if (submissions.length === 0 || inReceipt) return null;
  const nameOf = ({ leg, cancellation }: Submission): string =>
    `${cancellation ? 'Cancellation of: ' : ''}${preview.legs[leg] ?? `Step ${leg + 1}`}`;

  return (
    <Paper withBorder p="sm" role="group" aria-label="Signed for the venue">
      <Stack gap="xs">
        <Text size="sm" fw={600}>
          Signed for the venue
        </Text>
        {submissions.map((each, index) => (
          <div key={index}>
            <Text size="xs" c="dimmed">
              {nameOf(each)}
              {each.nonce !== null && ` · nonce ${each.nonce}`} · <RelativeTime at={each.at} />
            </Text>
            <Whole>{each.reference}</Whole>
          </div>
        ))}
        {canCancel && <Cancel move={move} />}
      </Stack>
    </Paper>
  );
}

function Cancel({ move }: { move: FundMove }): ReactNode {
  const client = useQueryClient();
  const [asking, setAsking] = useState(false);
  const tried = move.submissions.at(-1)?.cancellation;
  const cancel = useMutation({
    mutationFn: () => api.moves.cancel(move.id),
    meta: { inline: true },
    onSuccess(result) {
      client.setQueryData(queries.move(result.id).queryKey, result);
      setAsking(false);
    },
  });

  return (
    <>
      {asking && (
        <Text size="sm" role="status">
          This sends an empty transaction with the same nonce, which costs a network fee. Either may still be
          mined: the move fails if the empty one is, and settles if the first one is.
        </Text>
      )}
      <ErrorAlert error={cancel.error} />
      <Group gap="xs">
        <Button variant="default" size="xs" onClick={() => setAsking(!asking)}>
          {asking ? 'Keep waiting' : tried ? 'Try again to cancel' : 'Cancel the transaction'}
        </Button>
        {asking && (
          <Button color="red" size="xs" ml="auto" loading={cancel.isPending} onClick={() => cancel.mutate()}>
            Send the cancellation
          </Button>
        )}
      </Group>
    </>
  );
}
