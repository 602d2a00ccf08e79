import type { DecimalString, FreezeState, SafetyPolicy, Spending, Spent } from '@purser/shared-types';
import { table } from '../terminal/layout.js';
import { usd } from './money.js';
import { freezeView } from './status.js';

const NO_LIMIT = 'no limit';

interface Safety {
  policy: SafetyPolicy;
  spending: Spending;
  freeze: FreezeState;
}

export function safetyView({ policy, spending, freeze }: Safety): string {
  const spent = (name: string, { live_usd, paper_usd }: Spent): string[] => [
    name,
    usd(live_usd),
    usd(paper_usd),
  ];
  return [
    freezeView(freeze),
    table([['LIMIT', 'SET TO'], ...limitsOf(policy)]),
    table([
      ['SPENT OR RESERVED, LAST 24 HOURS', 'REAL MONEY', 'PLAY MONEY'],
      spent('In all', spending),
      ...spending.definitions.map((each) => spent(`${each.kind} ${each.id}`, each)),
    ]),
  ].join('\n\n');
}

export function changesView(before: SafetyPolicy, after: SafetyPolicy): string {
  const [old, now] = [limitsOf(before), limitsOf(after)];
  const rows = [...new Set([...old.keys(), ...now.keys()])]
    .map((name) => [name, old.get(name) ?? NO_LIMIT, now.get(name) ?? NO_LIMIT])
    .filter(([, was, is]) => was !== is);
  return rows.length === 0 ? 'Nothing changed.' : table([['LIMIT', 'BEFORE', 'AFTER'], ...rows]);
}

/** Under the names that their flags have. */
function limitsOf({ definition_caps, ...limits }: SafetyPolicy): Map<string, string> {
  const named = (prefix: string, values: Record<string, Value>): [string, string][] =>
    Object.entries(values).map(([field, value]) => [prefix + field.replaceAll('_', '-'), valueView(value)]);
  return new Map([
    ...named('', limits),
    ...definition_caps.flatMap(({ kind, id, ...caps }) => named(`${kind} ${id}: `, caps)),
  ]);
}

type Value = DecimalString | number | boolean | null;

function valueView(value: Value): string {
  if (value === null) return NO_LIMIT;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return String(value);
  // The server keeps an amount as it was sent, and takes such spellings as "1e3".
  return /^\d+(\.\d+)?$/.test(value) ? usd(value) : `$${value}`;
}
