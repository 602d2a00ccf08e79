import { Button, Stack } from '@mantine/core';
import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Empty } from '@/ui/empty';

/** The offline model understands each of these. */
const EXAMPLES = [
  'What is the price of ETH?',
  'Buy $100 of ETH',
  'Remind me in 10 minutes to call the bank',
  'Alert me when ETH drops below $3,000',
];

/** Without `onPick`, for a person who can only read. */
export function Examples({ onPick }: { onPick?: (text: string) => void }): ReactNode {
  if (!onPick) return <Empty icon={MessageCircle} title="Choose a chat to read" />;

  return (
    <>
      <Empty icon={MessageCircle} title="Ask about markets, trade, or automate">
        No money moves until you confirm it, and nothing runs unattended until you accept it.
      </Empty>
      <Stack gap="xs" maw="22rem" mx="auto" role="group" aria-label="Examples">
        {EXAMPLES.map((text) => (
          <Button key={text} variant="default" fw={400} px="xs" onClick={() => onPick(text)}>
            {text}
          </Button>
        ))}
      </Stack>
    </>
  );
}
