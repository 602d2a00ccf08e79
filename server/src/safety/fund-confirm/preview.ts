import type { FundMovePreview } from '@purser/shared-types';
import { type Account, type Intent, type Quote, spell } from '../../connectors/venues/index.js';

export function toPreview(
  account: Account,
  intent: Intent,
  { fillPrice, plan, ...quote }: Quote,
  label?: string,
): FundMovePreview {
  const summary = `${describe(account, intent, quote)}${label === undefined ? '' : `, "${label}"`} (account: ${account.id}).`;
  return {
    kind: intent.kind,
    summary,
    account: account.id,
    ...quote,
    ...(label !== undefined && { destination_label: label }),
  };
}

function describe(
  { cash }: Account,
  intent: Intent,
  { pay, receive }: Pick<Quote, 'pay' | 'receive'>,
): string {
  switch (intent.kind) {
    case 'swap': {
      const paid = `${intent.exact === 'paid' ? '' : 'about '}${spell(pay)}`;
      const received = `${intent.exact === 'received' ? '' : 'about '}${spell(receive)}`;
      if (intent.from.id === cash.id) return `Buy ${received} for ${paid}`;
      return `${intent.to.id === cash.id ? 'Sell' : 'Swap'} ${paid} for ${received}`;
    }
    case 'transfer':
      return `Transfer ${spell(pay)} to ${intent.to}`;
    case 'withdrawal':
      return `Withdraw ${spell(pay)} to ${intent.to}`;
    case 'perps_open':
      return `Go ${intent.side} ${intent.quantity} ${intent.asset.symbol} at ${intent.leverage}x, for about ${spell(pay)} in margin and fees`;
    case 'perps_close':
      return `Close ${intent.quantity} ${intent.asset.symbol} of a ${intent.side} position, for about ${spell(receive)}`;
  }
}
