import type { Price } from '@purser/shared-types';
import { toTimestamp } from '../../platform/clock/index.js';
import { Amount, Text, Time } from '../../platform/validation/index.js';
import type { Asset } from './asset.js';
import type { AssetPrice } from './market-data.js';

export class PriceDto implements Price {
  @Text({ example: 'ETH' }) symbol!: string;
  @Amount({ example: '3200.5' }) price!: string;
  @Text({ example: 'USD' }) currency!: string;
  @Text({ description: 'Who gave the price, or `simulated`.' }) source!: string;
  @Time({ description: 'When the source says that this was the price.' }) as_of!: string;
}

export function toPrice({ symbol }: Asset, { price, currency, source, asOf }: AssetPrice): Price {
  return { symbol, price: price.toFixed(), currency, source, as_of: toTimestamp(asOf) };
}
