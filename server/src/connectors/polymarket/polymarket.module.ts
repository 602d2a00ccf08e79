import { Module } from '@nestjs/common';
import { Polymarket } from './polymarket.js';

@Module({ providers: [Polymarket], exports: [Polymarket] })
export class PolymarketModule {}
