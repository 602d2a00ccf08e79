import type { ReactNode } from 'react';
import classes from './facts.module.css';

export type Fact = [label: string, value: ReactNode];

/** Labels and their values. One whose value is null, undefined, false or empty is left out. */
export function Facts({ of }: { of: Fact[] }): ReactNode {
  return (
    <dl className={classes.list}>
      {of
        .filter(([, value]) => Boolean(value) || value === 0)
        .map(([label, value]) => (
          <div key={label} className={classes.fact}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
