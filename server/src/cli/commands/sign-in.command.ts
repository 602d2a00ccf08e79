import type { SignInLink } from '@purser/shared-types';
import type { Command } from 'commander';
import { withApi } from '../connection/connect.js';
import { time } from '../terminal/layout.js';
import { type JsonOption, note, printData } from '../terminal/output.js';
import { dataCommand } from './options.js';

export function addSignInCommand(program: Command): void {
  dataCommand(program, 'sign-in', 'print a link that signs a browser in to the dashboard').action(signIn);
}

function signIn(options: JsonOption): Promise<void> {
  return withApi(
    async (api) => {
      const link = await api.post<SignInLink>('/v1/sign-in-links');
      note(`Open this link in your browser. It works once, until ${time(link.expires_at)}.`);
      printData({ ...link, url: api.url + link.path }, options, ({ url }) => url);
    },
    { serverOnly: true },
  );
}
