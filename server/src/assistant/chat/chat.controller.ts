import { Body, Controller, Post, Query, Req, Res } from '@nestjs/common';
import { ApiResponse } from '@nestjs/swagger';
import type { ChatReply } from '@purser/shared-types';
import type { Request, Response } from 'express';
import { isAtRest, Runs } from '../../engine/runs/index.js';
import { type Caller, RequireRole, SignedIn } from '../../platform/auth/index.js';
import { SECOND_MS, withDeadline } from '../../platform/clock/index.js';
import { disconnection, EventStreamReply, sendEvents, type SentEvent } from '../../platform/events/index.js';
import { Operation } from '../../platform/http/index.js';
import { ChatInputDto, ChatQuery, ChatReplyDto } from './chat.dto.js';
import { Chat, type Taken } from './chat.js';

@Controller('v1/chat')
export class ChatController {
  constructor(
    private readonly chat: Chat,
    private readonly runs: Runs,
  ) {}

  @Post()
  @RequireRole('runner')
  @Operation({
    summary: 'Send a message, and get the turn once it ends or waits for a person',
    description:
      'A "yes" or "no" with `move_id` decides that move. Any other message gives 409 while a turn is active.',
    reply: ChatReplyDto,
  })
  @ApiResponse({ status: 202, description: 'The wait ran out, and the turn goes on.', type: ChatReplyDto })
  async sendChatMessage(
    @Body() input: ChatInputDto,
    @Query() { wait }: ChatQuery,
    @SignedIn() caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<ChatReply> {
    const taken = await this.chat.take(input, caller);
    const run = await withDeadline(wait * SECOND_MS, undefined, (deadline) =>
      this.runs.waitForRest(taken.runId, AbortSignal.any([deadline, disconnection(response)])),
    );
    if (!isAtRest(run)) response.status(202);
    return this.chat.reply(taken, run);
  }

  @Post('stream')
  @RequireRole('runner')
  @Operation({
    summary: 'Send a message, and stream the turn',
    description:
      '`chat:started` with `session_id` and `run_id`, the events of that run, and `chat:done` with what `POST /v1/chat` ' +
      "gives. The turn goes on if the client leaves: resume with the run's own stream.",
  })
  @EventStreamReply({ stored: false })
  async streamChatMessage(
    @Body() input: ChatInputDto,
    @SignedIn() caller: Caller,
    @Req() request: Request,
    @Res() response: Response,
  ): Promise<void> {
    const taken = await this.chat.take(input, caller);
    await sendEvents(request, response, (_afterSeq, signal) => this.eventsOf(taken, signal));
  }

  private async *eventsOf(taken: Taken, signal: AbortSignal): AsyncGenerator<SentEvent> {
    const { sessionId, runId, afterSeq, notice } = taken;
    yield { type: 'chat:started', data: { session_id: sessionId, run_id: runId } };
    if (notice === null) yield* this.runs.untilRest(runId, afterSeq, signal);
    const run = await this.runs.get(runId);
    // At a shutdown the stream ends early, and its client resumes the run.
    if (notice !== null || isAtRest(run))
      yield { type: 'chat:done', data: await this.chat.reply(taken, run) };
  }
}
