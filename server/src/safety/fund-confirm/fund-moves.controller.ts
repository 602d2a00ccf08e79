import { Body, Controller, Get, Param, Post, Query, Res } from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';
import type { FundMove, Page } from '@purser/shared-types';
import type { Response } from 'express';
import { type Caller, RequireRole, SignedIn } from '../../platform/auth/index.js';
import { CsvDownload, sendCsv } from '../../platform/csv/index.js';
import { Operation, PageOf } from '../../platform/http/index.js';
import { Canceller } from './canceller.js';
import { Decisions } from './decisions.js';
import {
  DecisionInputDto,
  FundMoveDto,
  FundMoveQuery,
  LedgerFilter,
  ReviewInputDto,
} from './fund-move.dto.js';
import { FundMoves } from './fund-moves.js';
import { LEDGER_CSV } from './ledger-csv.js';

const WHO_DECIDES =
  'A runner decides test moves only; a real one takes an approver. 409 unless it is pending.';

@Controller('v1/fund-moves')
export class FundMovesController {
  constructor(
    private readonly moves: FundMoves,
    private readonly decisions: Decisions,
    private readonly canceller: Canceller,
  ) {}

  @Get()
  @RequireRole('viewer')
  @Operation({ summary: 'List fund moves, newest first', reply: PageOf(FundMoveDto) })
  listFundMoves(@Query() query: FundMoveQuery): Promise<Page<FundMove>> {
    return this.moves.list(query);
  }

  @Get('export')
  @RequireRole('viewer')
  @CsvDownload('Download the ledger as CSV, oldest first')
  exportFundMoves(@Query() filter: LedgerFilter, @Res() response: Response): Promise<void> {
    return sendCsv(response, LEDGER_CSV, this.moves.lines(filter));
  }

  @Get(':id')
  @RequireRole('viewer')
  @Operation({ summary: 'Get a fund move', reply: FundMoveDto })
  getFundMove(@Param('id') id: string): Promise<FundMove> {
    return this.moves.get(id);
  }

  @Post(':id/confirm')
  @RequireRole('runner')
  @Operation({
    summary: 'Confirm a move, which is sent once enough people have',
    description: WHO_DECIDES,
    reply: FundMoveDto,
  })
  @ApiBody({ type: DecisionInputDto, required: false })
  confirmFundMove(
    @Param('id') id: string,
    @Body() { reason }: DecisionInputDto,
    @SignedIn() caller: Caller,
  ): Promise<FundMove> {
    return this.decisions.confirm(id, caller, reason);
  }

  @Post(':id/reject')
  @RequireRole('runner')
  @Operation({ summary: 'Reject a move', description: WHO_DECIDES, reply: FundMoveDto })
  @ApiBody({ type: DecisionInputDto, required: false })
  rejectFundMove(
    @Param('id') id: string,
    @Body() { reason }: DecisionInputDto,
    @SignedIn() caller: Caller,
  ): Promise<FundMove> {
    return this.decisions.reject(id, caller, reason);
  }

  @Post(':id/requote')
  @RequireRole('runner')
  @Operation({
    summary: 'Supersede a move with a fresh preview, and get the new move',
    description: WHO_DECIDES,
    reply: FundMoveDto,
  })
  requoteFundMove(@Param('id') id: string, @SignedIn() caller: Caller): Promise<FundMove> {
    return this.decisions.requote(id, caller);
  }

  @Post(':id/cancel')
  @RequireRole('approver')
  @Operation({
    summary: 'Try to call back a stuck transaction, with an empty one that has its nonce',
    description: 'The move fails if the empty one is mined, and settles if the first one still is.',
    reply: FundMoveDto,
  })
  cancelFundMove(@Param('id') id: string, @SignedIn() caller: Caller): Promise<FundMove> {
    return this.canceller.cancel(id, caller);
  }

  @Post(':id/review')
  @RequireRole('approver')
  @Operation({ summary: 'Record what became of a move in needs_review', reply: FundMoveDto })
  reviewFundMove(
    @Param('id') id: string,
    @Body() input: ReviewInputDto,
    @SignedIn() caller: Caller,
  ): Promise<FundMove> {
    return this.decisions.review(id, caller, input);
  }
}
