import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { useRequest } from '../api/use-request';

export function SignInForm({ onSignIn }: { onSignIn: (token: string) => Promise<void> }): ReactNode {
  const [token, setToken] = useState('');
  const { pending, error, send } = useRequest();

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    send(() => onSignIn(token.trim()));
  }

  return (
    <form className="card" onSubmit={submit}>
      <h1>Sign in</h1>
      <label htmlFor="token">Token</label>
      <div className="row">
        {/* It has no name, so a form sent before the scripts load cannot put the token in the URL. */}
        <input
          id="token"
          type="password"
          required
          autoFocus
          autoComplete="off"
          aria-describedby="token-error token-hint"
          aria-invalid={error !== undefined}
          value={token}
          onChange={({ target }) => setToken(target.value)}
        />
        <button className="primary" aria-disabled={pending}>
          Sign in
        </button>
      </div>
      <p id="token-error" className="error" role="alert">
        {error}
      </p>
      <p id="token-hint" className="hint">
        The admin token is in the data folder, by default at <code>~/.purser/admin-token</code>, unless you
        set <code>GATEWAY_AUTH_TOKEN</code>. This page keeps it in memory only, so a reload signs you out.
      </p>
    </form>
  );
}
