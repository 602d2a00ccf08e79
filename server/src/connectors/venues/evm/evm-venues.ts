import { Clock } from '../../../platform/clock/index.js';
import { hasWallet, Settings } from '../../../platform/config/index.js';
import { Chains } from '../../chain/index.js';
import { MarketData } from '../../market-data/index.js';
import type { Venue } from '../sending.js';
import { EvmAccount } from './evm-account.js';
import { evmChainOf, wrongSetting } from './evm-chain.js';
import { EvmSender } from './evm-sender.js';
import { Signer } from './signer.js';
import { Tokens } from './tokens.js';
import type { Network } from './wallet.js';
import { WalletNode } from './wallet-node.js';

export const EVM_VENUES = {
  provide: Symbol('EVM venues'),
  inject: [Settings, Chains, MarketData, Clock],
  useFactory: evmVenues,
};

/** On each chain, an account for the key and one for each watched address. No node is contacted yet. */
function evmVenues(settings: Settings, chains: Chains, market: MarketData, clock: Clock): Venue[] {
  if (!hasWallet(settings.wallet)) return [];
  const { privateKey, watched } = settings.wallet;
  const signer = privateKey && new Signer(privateKey);
  const networks = [...settings.chains].map(([name, given]): Network => {
    const chain = evmChainOf(name, given);
    const reader = chains.reader(name);
    const node = new WalletNode(reader.node);
    const tokens = new Tokens(chain, node, reader, market, clock);
    return { chain, node, tokens, confirmations: reader.confirmations, clock };
  });

  const watching = watched.flatMap(({ label, address }) =>
    networks.map((network) => ({
      account: new EvmAccount(`${label}-${network.chain.name}`, [], network, () =>
        Promise.resolve({ ...network, address }),
      ),
    })),
  );
  return [...(signer ? networks.map((network) => signingVenue(network, signer)) : []), ...watching];
}

function signingVenue(network: Network, signer: Signer): Venue {
  const { name, id, uniswap } = network.chain;
  if (id === undefined) {
    throw wrongSetting(
      name,
      'CHAIN_ID',
      'Required beside EVM_PRIVATE_KEY, so that nothing is signed for another chain.',
    );
  }
  const kinds = uniswap ? (['swap', 'transfer'] as const) : (['transfer'] as const);
  return {
    account: new EvmAccount(name, kinds, network, async () => ({
      ...network,
      address: await signer.address(),
    })),
    sender: new EvmSender(network, id, signer),
  };
}
