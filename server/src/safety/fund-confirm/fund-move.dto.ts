import {
  type Actor,
  type AssetAmount,
  type Confirmation,
  FUND_MOVE_KINDS,
  FUND_MOVE_STATUSES,
  type FundMove,
  type FundMoveBounds,
  type FundMoveKind,
  type FundMovePreview,
  type FundMoveReceipt,
  type FundMoveStatus,
  type PositionChange,
  type Price,
  REVIEW_OUTCOMES,
  type ReviewInput,
  type Submission,
} from '@purser/shared-types';
import { PriceDto } from '../../connectors/market-data/index.js';
import { AssetAmountDto, PositionChangeDto } from '../../connectors/venues/index.js';
import { ActorDto } from '../../platform/auth/index.js';
import { PageQuery } from '../../platform/http/index.js';
import {
  Amount,
  Flag,
  Moment,
  Nested,
  NestedList,
  OneOf,
  Text,
  TextList,
  Time,
  Whole,
} from '../../platform/validation/index.js';

const nullable = true;

export class FundMoveQuery extends PageQuery {
  @OneOf(FUND_MOVE_STATUSES, { optional: true }) status?: FundMoveStatus;
  @Text({ optional: true, maxLength: 200 }) run_id?: string;
}

export class LedgerFilter {
  @OneOf(FUND_MOVE_STATUSES, { optional: true }) status?: FundMoveStatus;
  @Text({ optional: true, maxLength: 200 }) account?: string;
  @Moment({ optional: true, description: 'Proposed at or after this time.' }) from?: string;
  @Moment({ optional: true, description: 'Proposed at or before this time.' }) to?: string;
}

/** A confirmation takes no amounts: what executes is the stored move. */
export class DecisionInputDto {
  @Text({
    optional: true,
    maxLength: 500,
    description: 'Kept with the move. The agent is told why it was rejected.',
  })
  reason?: string;
}

export class ReviewInputDto implements ReviewInput {
  @OneOf(REVIEW_OUTCOMES) outcome!: ReviewInput['outcome'];
  @Text({ maxLength: 500, description: 'What you found at the venue.' }) note!: string;
}

class FundMoveBoundsDto implements FundMoveBounds {
  @Nested(AssetAmountDto, { nullable }) max_paid!: AssetAmount | null;
  @Nested(AssetAmountDto, { nullable }) min_received!: AssetAmount | null;
  @Amount({ nullable, description: 'For perps: the worst price at which the order may fill.' })
  limit_price!: string | null;
  @Text({ nullable }) destination!: string | null;
  @Nested(AssetAmountDto, {
    optional: true,
    description: 'On a chain: the most for gas, on top of `max_paid`.',
  })
  max_network_fee?: AssetAmount;
}

class FundMovePreviewDto implements FundMovePreview {
  @OneOf(FUND_MOVE_KINDS) kind!: FundMoveKind;
  @Text({ description: 'Written by Purser, never by a model.' }) summary!: string;
  @Text() account!: string;
  @Nested(AssetAmountDto, { nullable, description: 'Fees included.' }) pay!: AssetAmount | null;
  @Nested(AssetAmountDto, { nullable, description: 'After fees.' }) receive!: AssetAmount | null;
  @Nested(PositionChangeDto, { nullable }) position!: PositionChange | null;
  @Nested(PriceDto) quote!: Price;
  @NestedList(AssetAmountDto) fees!: AssetAmount[];
  @Amount() value_usd!: string;
  @Whole({
    optional: true,
    description: "How much worse than the market's price the bounds allow a trade to fill.",
  })
  slippage_bps?: number;
  @Text({ optional: true, description: 'From the address book.' }) destination_label?: string;
  @Nested(FundMoveBoundsDto, { description: 'Nothing is sent outside these.' }) bounds!: FundMoveBounds;
  @TextList() legs!: string[];
}

class FundMoveReceiptDto implements FundMoveReceipt {
  @Text() reference!: string;
  @Nested(AssetAmountDto, { nullable }) paid!: AssetAmount | null;
  @Nested(AssetAmountDto, { nullable }) received!: AssetAmount | null;
  @Nested(PositionChangeDto, { nullable }) position!: PositionChange | null;
  @Amount({ nullable }) price!: string | null;
  @NestedList(AssetAmountDto) fees!: AssetAmount[];
  @Time() settled_at!: string;
}

class ConfirmationDto implements Confirmation {
  @Nested(ActorDto) by!: Actor;
  @Time() at!: string;
}

class SubmissionDto implements Submission {
  @Whole() leg!: number;
  @Text({ description: "A transaction's hash, or an order's client id." }) reference!: string;
  @Whole({ nullable }) nonce!: number | null;
  @Flag() cancellation!: boolean;
  @Time() at!: string;
}

export class FundMoveDto implements FundMove {
  @Text() id!: string;
  @Text() run_id!: string;
  @Text() tool!: string;
  @Text() account!: string;
  @OneOf(FUND_MOVE_STATUSES) status!: FundMoveStatus;
  @Text({ nullable }) reason!: string | null;
  @Flag() test!: boolean;
  @Flag() live!: boolean;
  @Nested(FundMovePreviewDto) preview!: FundMovePreview;
  @Nested(FundMoveReceiptDto, { nullable }) receipt!: FundMoveReceipt | null;
  @NestedList(ConfirmationDto) confirmations!: Confirmation[];
  @Whole({ description: 'It stays pending until this many different people have confirmed.' })
  confirmations_required!: number;
  @Text({ nullable, description: 'Who started its run, if they may not confirm it.' }) barred_person!:
    string | null;
  @NestedList(SubmissionDto) submissions!: Submission[];
  @Text({ nullable }) superseded_by!: string | null;
  @Time() expires_at!: string;
  @Time() created_at!: string;
  @Time() updated_at!: string;
}
