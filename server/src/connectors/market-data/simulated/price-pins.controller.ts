import { Body, Controller, Delete, Param, Put } from '@nestjs/common';
import { ApiNoContentResponse } from '@nestjs/swagger';
import type { Price } from '@purser/shared-types';
import { RequireRole } from '../../../platform/auth/index.js';
import { Settings } from '../../../platform/config/index.js';
import { PurserError } from '../../../platform/errors/index.js';
import { Operation } from '../../../platform/http/index.js';
import { Decimal } from '../../../platform/money/index.js';
import { PriceDto, toPrice } from '../price.dto.js';
import { PinPriceDto } from './pin-price.dto.js';
import { SimulatedMarket } from './simulated-market.js';

@Controller('v1/market/simulated')
export class PricePinsController {
  constructor(
    private readonly market: SimulatedMarket,
    private readonly settings: Settings,
  ) {}

  @Put(':symbol')
  @RequireRole('admin')
  @Operation({
    summary: 'Pin a simulated price',
    description: 'A symbol that the simulated market does not list is added to it. Gives 409 on live data.',
    reply: PriceDto,
  })
  async pinPrice(@Param('symbol') symbol: string, @Body() { price }: PinPriceDto): Promise<Price> {
    this.refuseLiveData();
    const asset = await this.market.pin(symbol, new Decimal(price));
    return toPrice(asset, await this.market.usdPrice(asset));
  }

  @Delete(':symbol')
  @RequireRole('admin')
  @Operation({ summary: 'Let a simulated price move again', status: 204 })
  @ApiNoContentResponse({ description: 'Done.' })
  async unpinPrice(@Param('symbol') symbol: string): Promise<void> {
    this.refuseLiveData();
    await this.market.unpin(symbol);
  }

  private refuseLiveData(): void {
    if (this.settings.marketData.source === 'simulated') return;
    throw new PurserError(
      'conflict',
      'market_is_live',
      'Live prices cannot be pinned. Start Purser with PURSER_MARKET_DATA=simulated to pin one.',
    );
  }
}
