import { Alert, Button, Code, Stack } from '@mantine/core';
import { type Delivery, type Integration, OUTSIDE_CHANNELS, type OutsideChannel } from '@purser/shared-types';
import { useMutation, useQuery } from '@tanstack/react-query';
import { CircleCheck, Send, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/api/client';
import { queries } from '@/api/queries';
import { useCan } from '@/session/use-session';
import { ErrorAlert } from '@/ui/error-alert';
import { Loaded } from '@/ui/loaded';
import { Section } from '@/ui/section';
import { IntegrationList } from './integration-list';

const IN_APP: Integration = {
  id: 'in_app',
  kind: 'channel',
  name: 'In the app',
  configured: true,
  detail: 'Shows messages and notifications under the bell. It needs no setup.',
  missing_variables: [],
};

export function ChannelsTab(): ReactNode {
  const isAdmin = useCan('admin');
  const testOf = ({ id, configured }: Integration): ReactNode => {
    const channel = OUTSIDE_CHANNELS.find((known) => known === id);
    return isAdmin && configured && channel && <ChannelTest channel={channel} />;
  };

  return (
    <Section
      title="Channels"
      description={
        <>
          Where Purser can reach you. To add one, set its variables in <Code>.env</Code> and start Purser
          again.
        </>
      }
    >
      <Loaded query={useQuery(queries.integrations())} lines={6}>
        {(all) => (
          <IntegrationList
            integrations={[IN_APP, ...all.filter(({ kind }) => kind === 'channel')]}
            footer={testOf}
          />
        )}
      </Loaded>
    </Section>
  );
}

function ChannelTest({ channel }: { channel: OutsideChannel }): ReactNode {
  const test = useMutation({ mutationFn: () => api.channels.test(channel), meta: { inline: true } });

  return (
    <Stack gap="xs" mt="xs">
      <Button
        variant="default"
        size="xs"
        w="fit-content"
        leftSection={<Send size={14} />}
        loading={test.isPending}
        onClick={() => test.mutate()}
      >
        Send a test message
      </Button>
      {test.data && <Outcome {...test.data} />}
      <ErrorAlert error={test.error} title="The test failed" />
    </Stack>
  );
}

function Outcome({ status, reason, at }: Delivery): ReactNode {
  if (status === 'delivered') {
    return (
      <Alert color="green" role="status" icon={<CircleCheck />}>
        Delivered at {new Date(at).toLocaleTimeString()}.
      </Alert>
    );
  }
  return (
    <Alert color="yellow" icon={<TriangleAlert />} title="It may or may not have arrived">
      {reason}
    </Alert>
  );
}
