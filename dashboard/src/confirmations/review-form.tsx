import { Button, Radio, Stack, Textarea } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { FundMove, ReviewInput } from '@purser/shared-types';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '@/api/client';
import { ErrorAlert } from '@/ui/error-alert';

/** Records what a person found at the venue. Neither outcome is chosen for them. */
export function ReviewForm({ move }: { move: FundMove }): ReactNode {
  const form = useForm({
    initialValues: { outcome: '', note: '' },
    validate: { outcome: isNotEmpty('Choose what you found.'), note: isNotEmpty('Say how you know.') },
  });
  const review = useMutation({
    mutationFn: (input: ReviewInput) => api.moves.review(move.id, input),
    meta: { inline: true },
  });

  return (
    <form onSubmit={form.onSubmit((values) => review.mutate(values as ReviewInput))}>
      <Stack gap="xs">
        <Radio.Group label="What does the venue show?" {...form.getInputProps('outcome')}>
          <Stack gap={6} my={6}>
            <Radio value="settled" label="It happened" />
            <Radio value="failed" label="It did not happen, and no longer can" />
          </Stack>
        </Radio.Group>
        <Textarea label="Note" description="Such as the venue's reference." {...form.getInputProps('note')} />
        <ErrorAlert error={review.error} />
        <Button type="submit" loading={review.isPending}>
          Record the outcome
        </Button>
      </Stack>
    </form>
  );
}
