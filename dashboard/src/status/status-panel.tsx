import type { Status } from '@purser/shared-types';
import { type ReactNode, useEffect, useRef } from 'react';
import { useRequest } from '../api/use-request';

interface StatusPanelProps {
  status: Status;
  onRefresh: () => Promise<void>;
  onSignOut: () => void;
}

export function StatusPanel({ status, onRefresh, onSignOut }: StatusPanelProps): ReactNode {
  const { pending, error, send } = useRequest();
  const heading = useRef<HTMLHeadingElement>(null);
  // The form that had the focus is gone, and a screen reader needs a place to go on from.
  useEffect(() => heading.current?.focus(), []);

  return (
    <section className="card">
      <h1 ref={heading} tabIndex={-1}>
        Status
      </h1>
      <div aria-live="polite">
        <p className={status.mode === 'live' ? 'notice warning' : 'notice'}>{status.notice}</p>
        {status.skip_fund_confirm && (
          <p className="notice warning">
            Paper moves confirm themselves, since <code>PURSER_SKIP_FUND_CONFIRM</code> is set.
          </p>
        )}
        <dl>
          <Fact name="Model">{status.model === 'offline' ? 'Offline, rule-based' : status.model}</Fact>
          <Fact name="Market data">{status.market_data === 'live' ? 'Live' : 'Simulated'}</Fact>
          <Fact name="Accounts">
            {status.accounts.map(({ id, live }) => `${id} (${live ? 'real' : 'play'} money)`).join(', ')}
          </Fact>
          <Fact name="Fund moves">
            {status.frozen ? (
              <strong className="error">Frozen until an admin unfreezes them</strong>
            ) : (
              'Not frozen'
            )}
          </Fact>
          <Fact name="Version">{status.version}</Fact>
        </dl>
      </div>
      <div className="row">
        <button aria-disabled={pending} onClick={() => send(onRefresh)}>
          Refresh
        </button>
        <button onClick={onSignOut}>Sign out</button>
      </div>
      <p className="error" role="alert">
        {error}
      </p>
    </section>
  );
}

function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}
