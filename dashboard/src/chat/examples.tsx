import { Button, Stack } from '@mantine/core';
import type { Status } from '@purser/shared-types';
import { useQuery } from '@tanstack/react-query';
import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '@/api/queries';
import { onPaper } from '@/definitions/on-paper';
import { Empty } from '@/ui/empty';

/** The offline model understands each of these. */
function examplesFor(status: Status | undefined): string[] {
  return [
    'What is the price of ETH?',
    onPaper('Buy $100 of ETH', status),
    'Remind me in 10 minutes to call the bank',
    'Alert me when ETH drops below $3,000',
  ].filter((text) => text !== undefined);
}

interface Props {
  /** Not given for a person who can only read. */
  onPick?: (text: string) => void;
  /** False while an example would replace something that was typed. */
  offered: boolean;
}

export function Examples({ onPick, offered }: Props): ReactNode {
  const status = useQuery(queries.status()).data;
  if (!onPick) return <Empty icon={MessageCircle} title="Choose a chat to read" />;

  return (
    <>
      <Empty icon={MessageCircle} title="Ask about markets, trade, or automate">
        No money moves until you confirm it, and nothing runs unattended until you accept it.
      </Empty>
      {offered && (
        <Stack gap="xs" maw="22rem" mx="auto" role="group" aria-label="Examples">
          {examplesFor(status).map((text) => (
            <Button key={text} variant="default" fw={400} px="xs" onClick={() => onPick(text)}>
              {text}
            </Button>
          ))}
        </Stack>
      )}
    </>
  );
}
