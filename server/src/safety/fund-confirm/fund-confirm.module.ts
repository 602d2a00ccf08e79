import { Module } from '@nestjs/common';
import { VenuesModule } from '../../connectors/venues/index.js';
import { EventsModule } from '../../platform/events/index.js';
import { JobsModule } from '../../platform/jobs/index.js';
import { AuditModule } from '../audit/index.js';
import { PolicyModule } from '../policy/index.js';
import { Canceller } from './canceller.js';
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
import { SpendingController } from './spending.controller.js';
import { Spending } from './spending.js';

@Module({
  imports: [JobsModule, EventsModule, VenuesModule, AuditModule, PolicyModule],
  controllers: [FundMovesController, SpendingController],
  providers: [
    Ledger,
    Spending,
    Clearance,
    PositionChecks,
    Proposals,
    Decisions,
    Dispatcher,
    Reconciler,
    Canceller,
    MoveWorker,
    FundMoves,
  ],
  exports: [Proposals, PositionChecks, FundMoves, Decisions],
})
export class FundConfirmModule {}
