import { Alert, Button, Text } from '@mantine/core';
import type { AuditVerification } from '@purser/shared-types';
import { ShieldAlert, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '@/format/words';
import { showEntry } from './entry';

export function Verdict({ ok, entries, head, first_broken, reason }: AuditVerification): ReactNode {
  if (ok) {
    return (
      <Alert color="green" role="status" icon={<ShieldCheck />} title="The chain is intact">
        Checked {count(entries, 'entry', 'entries')}. Keep the newest hash somewhere else: it shows if the
        whole log is ever rewritten.
        <Text ff="monospace" size="xs" mt={6}>
          {head}
        </Text>
      </Alert>
    );
  }
  return (
    <Alert color="red" icon={<ShieldAlert />} title="The chain is broken">
      <div>
        {reason} The log cannot be trusted from there on. Compare it with a backup, and find out who can write
        to the database.
      </div>
      {first_broken !== undefined && (
        <Button mt="xs" size="xs" variant="default" onClick={() => showEntry(first_broken)}>
          Show entry {first_broken}
        </Button>
      )}
    </Alert>
  );
}
