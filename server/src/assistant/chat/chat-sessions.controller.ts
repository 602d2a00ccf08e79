import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiResponse, ApiTags } from '@nestjs/swagger';
import type { ChatSession, ChatTurn, Page } from '@purser/shared-types';
import { type Caller, RequireRole, SignedIn } from '../../platform/auth/index.js';
import { Operation, PageOf, PageQuery } from '../../platform/http/index.js';
import { ChatSessions } from './chat-sessions.js';
import { ChatSessionDto, ChatTurnDto, RenameSessionInputDto } from './chat.dto.js';

const WHOSE = 'For whoever began the session, or an admin.';

@Controller('v1/chat/sessions')
@ApiTags('Chat')
export class ChatSessionsController {
  constructor(private readonly sessions: ChatSessions) {}

  @Get()
  @RequireRole('viewer')
  @Operation({ summary: 'List chat sessions, latest activity first', reply: PageOf(ChatSessionDto) })
  listChatSessions(@Query() query: PageQuery): Promise<Page<ChatSession>> {
    return this.sessions.list(query);
  }

  @Get(':id')
  @RequireRole('viewer')
  @Operation({ summary: 'Get a chat session, with the move that waits in it', reply: ChatSessionDto })
  getChatSession(@Param('id') id: string): Promise<ChatSession> {
    return this.sessions.get(id);
  }

  @Get(':id/turns')
  @RequireRole('viewer')
  @Operation({ summary: "List a session's turns, newest first", reply: PageOf(ChatTurnDto) })
  listChatTurns(@Param('id') id: string, @Query() query: PageQuery): Promise<Page<ChatTurn>> {
    return this.sessions.turns(id, query);
  }

  @Post(':id/interrupt')
  @RequireRole('runner')
  @Operation({
    summary: 'Stop the active turn',
    description: 'With none active it does nothing. A move that waits for a decision stays pending.',
    reply: ChatSessionDto,
  })
  interruptChatSession(@Param('id') id: string, @SignedIn() caller: Caller): Promise<ChatSession> {
    return this.sessions.interrupt(id, caller);
  }

  @Patch(':id')
  @RequireRole('runner')
  @Operation({ summary: 'Rename a chat session', description: WHOSE, reply: ChatSessionDto })
  renameChatSession(
    @Param('id') id: string,
    @Body() { title }: RenameSessionInputDto,
    @SignedIn() caller: Caller,
  ): Promise<ChatSession> {
    return this.sessions.rename(id, title, caller);
  }

  @Delete(':id')
  @RequireRole('runner')
  @Operation({
    summary: 'Delete a chat session, and cancel what is open in it. Its runs are kept',
    description: WHOSE,
    status: 204,
  })
  @ApiResponse({ status: 204, description: 'Done.' })
  deleteChatSession(@Param('id') id: string, @SignedIn() caller: Caller): Promise<void> {
    return this.sessions.remove(id, caller);
  }
}
