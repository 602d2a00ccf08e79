import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';
import type { FundMove, Page } from '@purser/shared-types';
import { type Caller, RequireRole, SignedIn } from '../../platform/auth/index.js';
import { Operation, PageOf } from '../../platform/http/index.js';
import { Decisions } from './decisions.js';
import { DecisionInputDto, FundMoveDto, FundMoveQuery, ReviewInputDto } from './fund-move.dto.js';
import { FundMoves } from './fund-moves.js';

const WHO_DECIDES =
  'A runner decides test moves only; a real one takes an approver. 409 unless it is pending.';

@Controller('v1/fund-moves')
export class FundMovesController {
  constructor(
    private readonly moves: FundMoves,
    private readonly decisions: Decisions,
  ) {}

  @Get()
  @RequireRole('viewer')
  @Operation({ summary: 'List fund moves, newest first', reply: PageOf(FundMoveDto) })
  listFundMoves(@Query() query: FundMoveQuery): Promise<Page<FundMove>> {
    return this.moves.list(query);
  }

  @Get(':id')
  @RequireRole('viewer')
  @Operation({ summary: 'Get a fund move', reply: FundMoveDto })
  getFundMove(@Param('id') id: string): Promise<FundMove> {
    return this.moves.get(id);
  }

  @Post(':id/confirm')
  @RequireRole('runner')
  @Operation({ summary: 'Confirm a move, which is then sent', description: WHO_DECIDES, reply: FundMoveDto })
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
