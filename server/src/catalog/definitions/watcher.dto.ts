import {
  type ContractEventWatcher,
  type JsonObject,
  type PolymarketWatcher,
  type PriceWatcher,
  TRADE_SIDES,
  WALLET_DIRECTIONS,
  type WalletWatcher,
} from '@purser/shared-types';
import { faultOfEventSignature } from '../../connectors/chain/index.js';
import { Amount, FreeObject, OneOf, Text, Whole } from '../../platform/validation/index.js';
import { TRIGGER_DTOS } from './trigger.dto.js';

const optional = true;
const positive = true;
const address = { maxLength: 100, description: '0x and 40 hexadecimal digits.' };
const chain = {
  maxLength: 50,
  example: 'base',
  format: {
    pattern: /^[A-Za-z0-9][A-Za-z0-9-]*$/,
    hint: 'Must be the name of a chain, such as "ethereum" or "base".',
  },
};

class PriceWatcherDto implements PriceWatcher {
  @OneOf(['price']) kind!: 'price';
  @Text({ maxLength: 110 }) symbol!: string;
  @Amount({ optional, positive }) above?: string;
  @Amount({ optional, positive }) below?: string;
  @Whole({ optional, max: 31_622_400, description: 'The default is 3600.' }) cooldown_seconds?: number;
  @Whole({ optional, min: 1, max: 86_400, description: 'The default is 60.' }) poll_seconds?: number;
}

class WalletWatcherDto implements WalletWatcher {
  @OneOf(['wallet']) kind!: 'wallet';
  @Text(chain) chain!: string;
  @Text(address) address!: string;
  @OneOf(WALLET_DIRECTIONS, { optional }) direction?: WalletWatcher['direction'];
  @Text({ optional, maxLength: 100, description: "An ERC-20 contract's address, or `native`." })
  token?: string;
  @Amount({ optional }) min_quantity?: string;
}

class ContractEventWatcherDto implements ContractEventWatcher {
  @OneOf(['contract_event']) kind!: 'contract_event';
  @Text(chain) chain!: string;
  @Text(address) address!: string;
  @Text({ maxLength: 1000, description: 'A Solidity signature.', check: faultOfEventSignature })
  event!: string;
  @FreeObject({ optional, description: "An argument's name, to the value that it must have." })
  where?: JsonObject;
}

class PolymarketWatcherDto implements PolymarketWatcher {
  @OneOf(['polymarket']) kind!: 'polymarket';
  @Text({ ...address, description: "The trader's proxy wallet." }) trader!: string;
  @OneOf(TRADE_SIDES, { optional }) side?: PolymarketWatcher['side'];
  @Amount({ optional }) min_usd?: string;
}

export const WORKFLOW_TRIGGER_DTOS = {
  ...TRIGGER_DTOS,
  price: PriceWatcherDto,
  wallet: WalletWatcherDto,
  contract_event: ContractEventWatcherDto,
  polymarket: PolymarketWatcherDto,
};
