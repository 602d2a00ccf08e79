import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Findings } from '@/definitions/json-editor';
import { syntaxFault } from '@/definitions/json-text';
import { count } from '@/format/words';

/** One line above the editor, since the full list below a long text may be out of sight. */
export function Verdict({ text, findings }: { text: string; findings: Findings | undefined }): ReactNode {
  const [tone, words] = verdictOn(text, findings);
  return (
    <Text component="span" display="block" inherit truncate c={`var(--mantine-color-${tone}-text)`}>
      {words}
    </Text>
  );
}

function verdictOn(text: string, findings: Findings | undefined): [tone: string, words: string] {
  const fault = syntaxFault(text);
  if (fault) return ['red', fault.message];
  if (!findings) return ['gray', 'Not checked yet.'];
  const { errors, warnings } = findings;
  if (errors[0]) return ['red', `${count(errors.length, 'error')}, listed below. ${errors[0].message}`];
  if (warnings[0])
    return ['yellow', `${count(warnings.length, 'warning')}, listed below. ${warnings[0].message}`];
  return ['green', 'The validator finds no problem.'];
}
