import { WatchersModule } from '../../src/automation/watchers/index.js';
import { rpcVariableOf } from '../../src/platform/config/index.js';
import { bootModules } from '../boot-modules.js';
import { startAnvil } from './anvil.js';
import { startProvider } from './provider.js';

export { RPC_KEY, type RpcCall } from './provider.js';

/** The watchers, on anvil. `confirmations: null` leaves that setting out. */
export async function bootChain({
  chain = 'local',
  chainId = 31337,
  confirmations = 1 as number | null,
} = {}) {
  const anvil = await startAnvil({ chainId });
  const provider = await startProvider(anvil.url);
  const boot = () =>
    bootModules([WatchersModule], {
      [rpcVariableOf(chain)]: provider.url,
      [`EVM_${chain.toUpperCase()}_CONFIRMATIONS`]: confirmations?.toString(),
    });
  return { ...(await boot()), anvil, provider, restart: boot };
}
