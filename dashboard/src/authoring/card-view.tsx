import { Badge, Group, type MantineColor, Text } from '@mantine/core';
import { type BuildCard, STEP_KINDS } from '@purser/shared-types';
import { Box, type LucideIcon, Settings2, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { label } from '@/format/words';
import { STEP_LOOKS } from '@/workflows/describe-step';
import classes from './authoring.module.css';
import { fieldsOf, inWords, withSchedule } from './fields';

const ACTIONS: Record<BuildCard['action'], [words: string, color: MantineColor]> = {
  add: ['Add', 'green'],
  update: ['Change', 'blue'],
  remove: ['Remove', 'red'],
};

interface Face {
  icon: LucideIcon;
  title: string;
  kind?: string;
  fields: unknown;
}

/** `marked` says what the card does to an existing workflow. */
export function CardView({ card, marked }: { card: BuildCard; marked: boolean }): ReactNode {
  const { icon: Icon, title, kind, fields } = faceOf(card);
  const [action, color] = ACTIONS[card.action];

  return (
    <div role="group" aria-label={title} className={classes.card}>
      <Group gap={6} wrap="nowrap">
        <Icon size={14} />
        <Text size="sm" fw={600} truncate>
          {title}
        </Text>
        <Text size="xs" c="dimmed" flex="1 0 auto">
          {kind}
        </Text>
        {marked && <Badge color={color}>{action}</Badge>}
      </Group>
      <dl className={classes.fields}>
        {[...fieldsOf(fields)].map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{inWords(value)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** A model wrote the value, so whatever is not as it should be is listed as a plain field. */
function faceOf({ subject, value }: BuildCard): Face {
  switch (subject) {
    case 'settings':
      return { icon: Settings2, title: 'Settings', fields: value };
    case 'trigger': {
      const { kind, ...rest } = value;
      const isPlain = typeof kind === 'string' && kind !== 'cron' && /^[a-z_]{1,20}$/.test(kind);
      const fields = isPlain ? rest : withSchedule(value);
      return { icon: Zap, title: 'Trigger', kind: isPlain ? label(kind) : undefined, fields };
    }
    case 'step': {
      const { id, kind, ...rest } = value;
      const title = typeof id === 'string' ? `Step ${id}` : 'Step';
      const known = STEP_KINDS.find((each) => each === kind);
      if (!known) return { icon: Box, title, fields: kind === undefined ? rest : { kind, ...rest } };
      return { icon: STEP_LOOKS[known].icon, title, kind: STEP_LOOKS[known].name, fields: rest };
    }
  }
}
