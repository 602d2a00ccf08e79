import type { AccountPortfolio, Holding, Portfolio, Position, UnpricedAsset } from '@purser/shared-types';
import { AssetAmountDto, PositionChangeDto } from '../../connectors/venues/index.js';
import { Amount, Flag, NestedList, Text, Time } from '../../platform/validation/index.js';

const nullable = true;

class HoldingDto extends AssetAmountDto implements Holding {
  @Amount({ nullable }) value_usd!: string | null;
  @Text({ nullable }) price_source!: string | null;
  @Time({ nullable }) price_as_of!: string | null;
}

class PositionDto extends PositionChangeDto implements Position {
  @Amount() entry_price!: string;
  @Amount() margin_usd!: string;
  @Amount({ nullable }) mark_price!: string | null;
  @Amount({ nullable, description: 'Margin plus unrealised profit.' }) value_usd!: string | null;
  @Amount({ optional: true }) liquidation_price?: string;
  @Amount({ optional: true, description: 'Since it was opened. Negative if it was earned.' })
  funding_paid_usd?: string;
}

class AccountPortfolioDto implements AccountPortfolio {
  @Text() id!: string;
  @Flag() live!: boolean;
  @Text({ nullable, description: 'Why it could not be read.' }) error!: string | null;
  @NestedList(HoldingDto) holdings!: Holding[];
  @NestedList(PositionDto) positions!: Position[];
}

class UnpricedAssetDto implements UnpricedAsset {
  @Text() symbol!: string;
  @Text() reason!: string;
}

export class PortfolioDto implements Portfolio {
  @NestedList(AccountPortfolioDto) accounts!: AccountPortfolio[];
  @Amount({ nullable, description: 'Null when anything held has no price.' }) total_usd!: string | null;
  @Amount({ nullable, description: 'The part of it that is real money.' }) live_total_usd!: string | null;
  @NestedList(UnpricedAssetDto) unpriced!: UnpricedAsset[];
}
