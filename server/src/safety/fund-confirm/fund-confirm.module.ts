import { Module } from '@nestjs/common';
import { MarketDataModule } from '../../connectors/market-data/index.js';
import { VenuesModule } from '../../connectors/venues/index.js';
import { EventsModule } from '../../platform/events/index.js';
import { JobsModule } from '../../platform/jobs/index.js';
import { AuditModule } from '../audit/index.js';
import { PolicyModule } from '../policy/index.js';
import { Clearance } from './clearance.js';
import { Decisions } from './decisions.js';
import { Dispatcher } from './dispatcher.js';
import { FundMovesController } from './fund-moves.controller.js';
import { FundMoves } from './fund-moves.js';
import { Ledger } from './ledger.js';
import { MoveWorker } from './move-worker.js';
import { PositionChecks } from './position-checks.js';
import { Proposals } from './proposals.js';
import { Reconciler } from './reconciler.js';

@Module({
  imports: [JobsModule, EventsModule, MarketDataModule, VenuesModule, AuditModule, PolicyModule],
  controllers: [FundMovesController],
  providers: [
    Ledger,
    Clearance,
    PositionChecks,
    Proposals,
    Decisions,
    Dispatcher,
    Reconciler,
    MoveWorker,
    FundMoves,
  ],
  exports: [Proposals, PositionChecks, FundMoves, Decisions],
})
export class FundConfirmModule {}
