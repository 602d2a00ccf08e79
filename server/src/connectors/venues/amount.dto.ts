import {
  type AssetAmount,
  POSITION_SIDES,
  type PositionChange,
  type PositionSide,
} from '@purser/shared-types';
import { Amount, OneOf, Text, Whole } from '../../platform/validation/index.js';

export class AssetAmountDto implements AssetAmount {
  @Text({ description: 'Tells apart assets that share a symbol.', example: 'crypto:ethereum' })
  asset_id!: string;
  @Text() symbol!: string;
  @Amount() quantity!: string;
}

export class PositionChangeDto extends AssetAmountDto implements PositionChange {
  @OneOf(POSITION_SIDES) side!: PositionSide;
  @Whole() leverage!: number;
}
