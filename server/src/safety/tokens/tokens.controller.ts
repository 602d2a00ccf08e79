import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import type { CreatedToken, Page, Token } from '@purser/shared-types';
import { type Caller, RequireRole, SignedIn } from '../../platform/auth/index.js';
import { Operation, PageOf, PageQuery } from '../../platform/http/index.js';
import { CreatedTokenDto, TokenDto, TokenInputDto } from './token.dto.js';
import { Tokens } from './tokens.js';

@Controller('v1/tokens')
export class TokensController {
  constructor(private readonly tokens: Tokens) {}

  @Get()
  @RequireRole('admin')
  @Operation({ summary: 'List tokens, without their secrets', reply: PageOf(TokenDto) })
  listTokens(@Query() query: PageQuery): Promise<Page<Token>> {
    return this.tokens.list(query);
  }

  @Post()
  @RequireRole('admin')
  @Operation({ summary: 'Create a token', reply: CreatedTokenDto, status: 201 })
  createToken(@Body() input: TokenInputDto, @SignedIn() { actor }: Caller): Promise<CreatedToken> {
    return this.tokens.create(input, actor);
  }

  @Delete(':id')
  @RequireRole('admin')
  @Operation({ summary: 'Revoke a token', reply: TokenDto })
  revokeToken(@Param('id') id: string, @SignedIn() { actor }: Caller): Promise<Token> {
    return this.tokens.revoke(id, actor);
  }
}
