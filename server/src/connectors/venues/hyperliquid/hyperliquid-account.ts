import type { FundMoveKind } from '@purser/shared-types';
import type { Clock } from '../../../platform/clock/index.js';
import type { HyperliquidSettings } from '../../../platform/config/index.js';
import { Decimal, roundDown } from '../../../platform/money/index.js';
import { type Asset, type AssetPrice, USDC } from '../../market-data/index.js';
import type { Account, Balance, FundingRate, Quote, QuoteOptions } from '../account.js';
import { buysContracts } from '../bounds.js';
import type { ClosePerpsIntent, Intent, OpenPerpsIntent } from '../intent.js';
import { failure } from './api.js';
import { type Funds, fundsOf, type HeldPosition, toPosition } from './funds.js';
import type { KeyCheck } from './key-check.js';
import { type Markets, markOf, SOURCE } from './markets.js';
import { type OrderFacts, quoteClose, quoteOpen } from './quote-order.js';
import type { UserInfo } from './user-info.js';
import { quoteWithdrawal } from './withdrawal.js';

/** Each network has its own id, so that a move confirmed on one can never be sent on the other. */
const NETWORKS = {
  mainnet: { id: 'hyperliquid', chain: 'arbitrum' },
  testnet: { id: 'hyperliquid-testnet', chain: 'arbitrum-sepolia' },
};

/** Perpetuals on Hyperliquid's main exchange. Its cash is USDC, which it values at exactly one dollar. */
export class HyperliquidAccount implements Account {
  readonly id: string;
  /** On testnet too, so that a rehearsal meets every rule that real money will. */
  readonly live = true;
  readonly kinds: readonly FundMoveKind[];
  readonly chain: string;
  readonly cash = USDC;

  constructor(
    { network, accountAddress }: Pick<HyperliquidSettings, 'network' | 'accountAddress'>,
    private readonly markets: Markets,
    private readonly user: UserInfo,
    private readonly key: KeyCheck,
    private readonly clock: Clock,
  ) {
    this.id = NETWORKS[network].id;
    this.chain = NETWORKS[network].chain;
    this.kinds = accountAddress ? ['perps_open', 'perps_close'] : ['perps_open', 'perps_close', 'withdrawal'];
  }

  async resolve(symbol: string): Promise<Asset> {
    return [USDC.id, 'usdc'].includes(symbol.toLowerCase()) ? USDC : this.markets.resolve(symbol);
  }

  async balances(): Promise<Balance[]> {
    const quantity = roundDown((await this.funds()).cash, USDC.decimals);
    return quantity.isZero() ? [] : [{ asset: USDC, quantity }];
  }

  async positions(): Promise<HeldPosition[]> {
    const [{ assetPositions }, markets] = await Promise.all([this.user.perps(), this.markets.all()]);
    return assetPositions
      .filter(({ position }) => !position.szi.isZero())
      .map(({ position }) => {
        const market = markets.find(({ asset }) => asset.symbol === position.coin);
        if (!market) throw failure('reports a position in an asset that it does not list');
        return toPosition(position, market.asset);
      });
  }

  async usdPrice(asset: Asset): Promise<AssetPrice> {
    if (asset.id !== USDC.id) return markOf(await this.markets.of(asset));
    return { price: new Decimal(1), currency: 'USD', source: SOURCE, asOf: this.clock.now() };
  }

  async fundingRate(asset: Asset): Promise<FundingRate> {
    const market = await this.markets.of(asset);
    if (!market.hourlyFunding) throw failure(`gives no funding rate for ${asset.symbol}`);
    return { hourly: market.hourlyFunding, mark: markOf(market) };
  }

  async quote(intent: Intent, options?: QuoteOptions): Promise<Quote> {
    const user = await this.key.user();
    const quote = await this.quoteTerms(intent, options);
    return { ...quote, plan: { ...quote.plan, user } };
  }

  private async quoteTerms(intent: Intent, options?: QuoteOptions): Promise<Quote> {
    if (intent.kind === 'perps_close') return quoteClose(intent, await this.factsFor(intent), options);
    if (intent.kind === 'perps_open') {
      const facts = await this.factsFor(intent);
      const [{ free }, setting] = await Promise.all([this.funds(), this.user.leverage(intent.asset)]);
      return quoteOpen(intent, { ...facts, free, setting }, options);
    }
    // The signed amount is always of USDC, whatever asset the intent names.
    if (intent.kind !== 'withdrawal' || intent.asset.id !== USDC.id)
      throw failure('accounts can only trade perpetuals and withdraw USDC');
    const [{ free }, price] = await Promise.all([this.funds(), this.usdPrice(USDC)]);
    return quoteWithdrawal(intent, { free, price, chain: this.chain });
  }

  private async funds(): Promise<Funds> {
    return fundsOf(...(await Promise.all([this.user.perps(), this.user.unifiedSpot()])));
  }

  private async factsFor(intent: OpenPerpsIntent | ClosePerpsIntent): Promise<OrderFacts> {
    // Slippage is measured from the mark price to the book, so both must be of the same moment.
    const market = await this.markets.of(intent.asset, { fresh: true });
    const [levels, feeRate, positions] = await Promise.all([
      this.markets.levels(market.asset, buysContracts(intent)),
      this.user.takerFeeRate(),
      this.positions(),
    ]);
    return { market, levels, feeRate, held: positions.find(({ asset }) => asset.id === market.asset.id) };
  }
}
