// Runs the server and the dashboard from source. Each reloads when its files change.
import { concurrently } from 'concurrently';
import { config } from 'dotenv';

const { PURSER_PORT = '8080', PORT = '3000' } = {
  ...config({ processEnv: {}, quiet: true }).parsed,
  ...process.env,
};

const { result } = concurrently(
  [
    { name: 'types', command: 'tsc --project shared-types --watch --preserveWatchOutput' },
    { name: 'compiler', command: 'tsc --project server --watch --preserveWatchOutput' },
    { name: 'server', command: 'node --watch --watch-preserve-output server/dist/cli/main.js serve' },
    {
      name: 'dashboard',
      command: 'next dev dashboard --hostname 127.0.0.1',
      env: { PORT, PURSER_URL: `http://127.0.0.1:${PURSER_PORT}`, NEXT_TELEMETRY_DISABLED: '1' },
    },
  ],
  { prefix: 'name', padPrefix: true, killOthersOn: ['failure', 'success'] },
);
result.catch(() => (process.exitCode = 1));
