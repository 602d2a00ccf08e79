import { Button, Checkbox, Group, Kbd, Stack, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { getHotkeyHandler, randomId } from '@mantine/hooks';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, type Runnable } from '@/api/client';
import { queries } from '@/api/queries';
import { syntaxFault } from '@/definitions/json-text';
import { ErrorAlert } from '@/ui/error-alert';
import { runDrawer, type Suggestion } from './drawer-address';
import { bodyOf, looksLikeJson, refusalsOf, type Values } from './start-values';

export function StartForm({ target, suggestion }: { target: Runnable; suggestion: Suggestion }): ReactNode {
  const client = useQueryClient();
  const isAgent = target.kind === 'agent';
  const workflow = useQuery({ ...queries.workflow(target.id), enabled: !isAgent }).data;
  const readsTrigger = !isAgent && /\btrigger[.[]/.test(JSON.stringify(workflow?.steps ?? []));

  const [idempotencyKey, setIdempotencyKey] = useState(() => randomId('dashboard-'));
  const form = useForm<Values>({
    initialValues: { ...suggestion, trigger: '' },
    validate: {
      input: (text) => (looksLikeJson(text) ? syntaxFault(text)?.message : null),
      trigger: (text) => (text.trim() ? syntaxFault(text)?.message : null),
    },
    onValuesChange({ test }, before) {
      setIdempotencyKey(randomId('dashboard-'));
      if (test !== before.test) runDrawer.markTest(test);
    },
  });
  const start = useMutation({
    mutationFn: (values: Values) =>
      api.runs.start(target, { body: bodyOf(values), test: values.test, idempotencyKey }),
    meta: { inline: true },
    onSuccess(run) {
      client.setQueryData(queries.run(run.id).queryKey, run);
      runDrawer.show(run.id, { push: false });
    },
    onError: (error, values) => form.setErrors(refusalsOf(error, values)),
  });
  const submit = form.onSubmit((values) => start.mutate(values));

  return (
    <form onSubmit={submit}>
      <Stack>
        <Textarea
          label="Input"
          description={
            isAgent
              ? 'What to ask. With none, the agent goes by its system prompt.'
              : 'Optional. Text, or a JSON object whose fields the steps read as input.name.'
          }
          autosize
          minRows={4}
          maxRows={14}
          data-autofocus
          onKeyDown={getHotkeyHandler([['mod+Enter', () => submit()]])}
          {...form.getInputProps('input')}
        />
        {readsTrigger && (
          <Textarea
            label="Trigger payload"
            description="Its steps read what a trigger gives them. Give a JSON object to stand in for that."
            autosize
            minRows={2}
            {...form.getInputProps('trigger')}
          />
        )}
        <Checkbox
          label="Run as test"
          description="No balance changes and no message is sent. A trade still asks you, and is then simulated."
          {...form.getInputProps('test', { type: 'checkbox' })}
        />
        {start.isError && Object.keys(refusalsOf(start.error, start.variables)).length === 0 && (
          <ErrorAlert error={start.error} title="The run did not start" />
        )}
        <Group>
          <Button type="submit" leftSection={<Play />} loading={start.isPending}>
            Start run
          </Button>
          <Text size="xs" c="dimmed" visibleFrom="sm">
            <Kbd size="xs">Ctrl</Kbd> + <Kbd size="xs">Enter</Kbd>
          </Text>
        </Group>
      </Stack>
    </form>
  );
}
