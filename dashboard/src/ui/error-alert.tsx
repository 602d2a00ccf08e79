import { Alert, Button } from '@mantine/core';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { fieldErrors } from '@/api/http';
import { FieldMessages } from './field-messages';

interface Props {
  error: Error | null;
  title?: string;
  onRetry?: () => void;
}

export function ErrorAlert({ error, title, onRetry }: Props): ReactNode {
  if (!error) return null;
  const fields = fieldErrors(error);
  if (fields.length > 0) return <FieldMessages kind="error" title={title} messages={fields} />;

  return (
    <Alert color="red" icon={<CircleAlert />} title={title}>
      <div>{error.message}</div>
      {onRetry && (
        <Button mt="xs" size="xs" variant="default" onClick={onRetry}>
          Try again
        </Button>
      )}
    </Alert>
  );
}
