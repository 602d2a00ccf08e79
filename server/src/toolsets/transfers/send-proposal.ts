import { z } from 'zod';
import { accountParameter, type Proposal, symbolParameter } from '../../catalog/tools/index.js';
import {
  type Accounts,
  exactQuantity,
  findBalance,
  type TransferIntent,
} from '../../connectors/venues/index.js';
import { positiveDecimalSchema } from '../../platform/money/index.js';

export const sendParameters = z.strictObject({
  symbol: symbolParameter,
  quantity: positiveDecimalSchema.describe('Whole units, such as "0.5".'),
  // A person reads this in the preview, so it can hold no sentence, and no character that looks like another.
  to: z
    .string()
    .regex(/^[\w.:@+-]{1,128}$/, 'Must be an address, with no spaces.')
    .describe(
      'The destination, exactly as the user gave it: an address, or a label from the address book with hyphens for spaces.',
    ),
  account: accountParameter,
});

export async function sendProposal(
  kind: TransferIntent['kind'],
  { symbol, quantity, to, account: id }: z.output<typeof sendParameters>,
  accounts: Accounts,
): Promise<Proposal> {
  const account = accounts.choose(kind, id);
  const { asset } = await findBalance(account, symbol);
  return { account: account.id, intent: { kind, asset, quantity: exactQuantity(asset, quantity), to } };
}
