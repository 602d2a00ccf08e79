import type { Proposal } from '../../catalog/tools/index.js';
import { type Account, exactQuantity, type SwapIntent } from '../../connectors/venues/index.js';
import { PurserError } from '../../platform/errors/index.js';
import type { Decimal } from '../../platform/money/index.js';

export function swapProposal(
  account: Account,
  sides: Pick<SwapIntent, 'from' | 'to' | 'exact'>,
  quantity: Decimal,
): Proposal {
  const { from, to, exact } = sides;
  if (from.id === to.id) {
    throw new PurserError(
      'invalid',
      'same_asset',
      `This would trade ${from.symbol} for itself. Name another asset.`,
    );
  }
  const intent = {
    kind: 'swap',
    ...sides,
    quantity: exactQuantity(exact === 'paid' ? from : to, quantity),
  } as const;
  return { account: account.id, intent };
}
