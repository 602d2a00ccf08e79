import type { WorkflowInput } from '@purser/shared-types';
import { type ReactNode, useMemo, useState } from 'react';
import { Loaded } from '@/ui/loaded';
import { Section } from '@/ui/section';
import { Canvas } from './canvas/canvas';
import { useCatalog } from './step-tiers';

/** Draws only what the server found valid, and keeps that up while the text is being mended. */
export function DraftPreview({ validText }: { validText: string | null }): ReactNode {
  const catalog = useCatalog();
  const [drawnText, setDrawnText] = useState(validText);
  if (validText !== null && validText !== drawnText) setDrawnText(validText);
  const draft = useMemo(
    () => (drawnText === null ? undefined : (JSON.parse(drawnText) as WorkflowInput)),
    [drawnText],
  );

  return (
    <Section
      title="Preview"
      description={
        validText === null && draft ? 'As it was when it was last valid.' : 'It follows what you type.'
      }
    >
      {draft && (
        <Loaded query={catalog} lines={6}>
          {(known) => <Canvas steps={draft.steps} triggers={draft.triggers ?? []} catalog={known} />}
        </Loaded>
      )}
    </Section>
  );
}
