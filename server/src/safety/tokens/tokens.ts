import { Injectable } from '@nestjs/common';
import type { Actor, CreatedToken, Page, Token, TokenInput } from '@purser/shared-types';
import { TokenStore } from '../../platform/auth/index.js';
import { Database } from '../../platform/database/index.js';
import type { PageQuery } from '../../platform/http/index.js';
import { Audit } from '../audit/index.js';

/** Grants and revokes access, on the record. */
@Injectable()
export class Tokens {
  constructor(
    private readonly db: Database,
    private readonly store: TokenStore,
    private readonly audit: Audit,
  ) {}

  list(query: PageQuery): Promise<Page<Token>> {
    return this.store.list(query);
  }

  create(input: TokenInput, actor: Actor): Promise<CreatedToken> {
    return this.db.write(async (tx) => {
      const created = await this.store.create(tx, input);
      await this.audit.record(tx, { action: 'token.created', actor, subject: created.id, details: input });
      return created;
    });
  }

  revoke(id: string, actor: Actor): Promise<Token> {
    return this.db.write(async (tx) => {
      const { token, changed } = await this.store.revoke(tx, id);
      const details = { name: token.name, role: token.role };
      if (changed) await this.audit.record(tx, { action: 'token.revoked', actor, subject: id, details });
      return token;
    });
  }
}
