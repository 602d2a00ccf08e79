import type { AccountSummary, ChannelSummary, Integration, OutsideChannel } from '@purser/shared-types';
import { KNOWN_CHAIN_NAMES } from '../connectors/chain/index.js';
import { rpcVariableOf, type Settings } from '../platform/config/index.js';

const CHANNELS: Record<OutsideChannel, { name: string; destination: string }> = {
  telegram: { name: 'Telegram', destination: 'a Telegram chat' },
  email: { name: 'Email', destination: 'a list of email addresses' },
  slack: { name: 'Slack', destination: 'a Slack channel' },
  discord: { name: 'Discord', destination: 'a Discord channel' },
  webhook: { name: 'Webhook', destination: 'your own endpoint, signed' },
};

const NO_HYPERLIQUID: Integration = {
  id: 'account:hyperliquid',
  kind: 'account',
  name: 'Hyperliquid account',
  detail: 'Trades perpetual futures, on testnet unless HYPERLIQUID_NETWORK is "mainnet".',
  ...needs(false, 'HYPERLIQUID_PRIVATE_KEY'),
};

/** In the order in which to show them. Of all the settings' values, only the model's name is given. */
export function listIntegrations(
  settings: Settings,
  accounts: readonly AccountSummary[],
  channels: ChannelSummary[],
): Integration[] {
  const chains = new Set([...KNOWN_CHAIN_NAMES, ...settings.chains.keys()]);
  return [
    model(settings),
    ...marketData(settings),
    ...accounts.map(account),
    ...(settings.hyperliquid ? [] : [NO_HYPERLIQUID]),
    ...(settings.wallet.privateKey === undefined ? [wallet(settings)] : []),
    ...[...chains].map((name) => chain(name, settings)),
    ...channels.map((summary) => channel(summary, settings)),
  ];
}

function model({ model }: Settings): Integration {
  return {
    id: 'model',
    kind: 'model',
    name: 'Model',
    detail: model
      ? `Agents use ${model.name}.`
      : 'Agents use an offline, rule-based model. For a local server, set OPENAI_BASE_URL in place of the key.',
    ...needs(model !== undefined, 'PURSER_MODEL', 'OPENAI_API_KEY'),
  };
}

function marketData({ marketData: { source, coingeckoApiKey } }: Settings): Integration[] {
  const live = source === 'live';
  return [
    {
      id: 'market_data',
      kind: 'market_data',
      name: 'Live market data',
      detail: live
        ? 'Prices come from CoinGecko, Yahoo Finance and Frankfurter.'
        : 'Prices are simulated. Set PURSER_MARKET_DATA to "live" for real ones, which need no key.',
      ...needs(live, 'PURSER_MARKET_DATA'),
    },
    {
      id: 'coingecko',
      kind: 'market_data',
      name: 'CoinGecko key',
      detail: 'Optional. A key raises the rate limit on live crypto prices.',
      ...needs(coingeckoApiKey !== undefined, 'COINGECKO_API_KEY'),
    },
  ];
}

function account({ id, live, kinds }: AccountSummary): Integration {
  return {
    id: `account:${id}`,
    kind: 'account',
    name: `${capitalise(id)} account`,
    detail: `Holds ${live ? 'real' : 'play'} money.${kinds.length === 0 ? ' It is only watched.' : ''}`,
    ...needs(true),
  };
}

/** Once it has a key, its accounts stand in its place. */
function wallet({ chains }: Settings): Integration {
  return {
    id: 'account:evm',
    kind: 'account',
    name: 'EVM wallet',
    detail: 'Swaps on Uniswap and transfers, with real money, on each chain that has a node.',
    ...needs(false, 'EVM_PRIVATE_KEY', ...(chains.size === 0 ? [rpcVariableOf('base')] : [])),
  };
}

function chain(name: string, { chains }: Settings): Integration {
  return {
    id: `chain:${name}`,
    kind: 'chain',
    name: capitalise(name),
    detail: 'Lets workflows watch wallets and contract events on this chain.',
    ...needs(chains.has(name), rpcVariableOf(name)),
  };
}

function channel(
  { id, configured, missing_variables }: ChannelSummary,
  { approvals }: Settings,
): Integration {
  const { name, destination } = CHANNELS[id];
  const buttons = approvals
    ? ' Listed approvers confirm fund moves there.'
    : ' Set TELEGRAM_APPROVERS to confirm fund moves there.';
  const detail = `Sends messages and urgent notifications to ${destination}.${id === 'telegram' ? buttons : ''}`;
  return { id, kind: 'channel', name, detail, configured, missing_variables };
}

function needs(
  configured: boolean,
  ...variables: string[]
): Pick<Integration, 'configured' | 'missing_variables'> {
  return { configured, missing_variables: configured ? [] : variables };
}

function capitalise(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
