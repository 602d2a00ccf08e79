import { Clock } from '../../../platform/clock/index.js';
import { Settings } from '../../../platform/config/index.js';
import { MarketData } from '../../market-data/index.js';
import type { Venue } from '../sending.js';
import { Api } from './api.js';
import { HyperliquidAccount } from './hyperliquid-account.js';
import { HyperliquidSender } from './hyperliquid-sender.js';
import { KeyCheck } from './key-check.js';
import { Markets } from './markets.js';
import { Signer } from './signer.js';
import { UserInfo } from './user-info.js';

export const HYPERLIQUID_VENUES = {
  provide: Symbol('hyperliquid venues'),
  inject: [Settings, MarketData, Clock],
  useFactory: ({ hyperliquid: settings }: Settings, marketData: MarketData, clock: Clock): Venue[] => {
    if (!settings) return [];
    const api = new Api(settings.apiUrl, clock);
    const signer = new Signer(settings, clock);
    const user = new UserInfo(api, signer, clock);
    const key = new KeyCheck(api, signer, clock);
    const account = new HyperliquidAccount(settings, new Markets(api, marketData, clock), user, key, clock);
    return [{ account, sender: new HyperliquidSender(api, signer, clock) }];
  },
};
