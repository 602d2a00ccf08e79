import { Injectable } from '@nestjs/common';
import type { CreatedToken, Page, Token, TokenInput } from '@purser/shared-types';
import { IsNull, MoreThan } from 'typeorm';
import { Clock, toTimestamp } from '../clock/index.js';
import { Database, type Transaction } from '../database/index.js';
import { PurserError } from '../errors/index.js';
import { Hook } from '../hooks/index.js';
import { type PageQuery, toPage } from '../http/index.js';
import { newId } from '../ids/index.js';
import { ApiTokenRow } from './api-token.entity.js';
import type { Caller } from './caller.js';
import { Revocations } from './revocations.js';
import { hashSecret, newSecret } from './secrets.js';

export const ADMIN_NAME = 'admin';

/** Named tokens. Only their hashes are kept. */
@Injectable()
export class TokenStore {
  /** Tells the token's id. */
  readonly revoked = new Hook<string>();

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly revocations: Revocations,
  ) {}

  holderOf(secret: string): Promise<Caller | undefined> {
    return this.holder({ secret_hash: hashSecret(secret) });
  }

  holderById(id: string): Promise<Caller | undefined> {
    return this.holder({ id });
  }

  async list({ limit, cursor = '' }: PageQuery): Promise<Page<Token>> {
    const where = { id: MoreThan(cursor) };
    const rows = await this.db.read.find(ApiTokenRow, { where, order: { id: 'ASC' }, take: limit + 1 });
    return toPage(rows.map(toToken), limit, ({ id }) => id);
  }

  /** Names are unique among live tokens, since the audit log tells people apart by them. */
  async create(tx: Transaction, { name, role, person }: TokenInput): Promise<CreatedToken> {
    if (name === ADMIN_NAME || (await this.db.read.existsBy(ApiTokenRow, { name, revoked_at: IsNull() }))) {
      throw new PurserError(
        'conflict',
        'token_name_taken',
        `A token is named "${name}" already. Choose another name.`,
      );
    }
    const token = newSecret();
    const row: ApiTokenRow = {
      id: newId('tok'),
      name,
      person: person ?? null,
      role,
      secret_hash: hashSecret(token),
      created_at: this.clock.now(),
      revoked_at: null,
    };
    await tx.insert(ApiTokenRow, row);
    return { ...toToken(row), token };
  }

  async revoke(tx: Transaction, id: string): Promise<{ token: Token; changed: boolean }> {
    const changed = await tx.update(
      ApiTokenRow,
      { id, revoked_at: IsNull() },
      { revoked_at: this.clock.now() },
    );
    const row = await this.db.read.findOneBy(ApiTokenRow, { id });
    if (!row) throw new PurserError('not_found', 'token_not_found', `There is no token with the id "${id}".`);
    if (changed) {
      this.revocations.announce(tx, row.secret_hash);
      await this.revoked.tell(tx, id);
    }
    return { token: toToken(row), changed };
  }

  private async holder(where: { id: string } | { secret_hash: string }): Promise<Caller | undefined> {
    const row = await this.db.read.findOneBy(ApiTokenRow, { ...where, revoked_at: IsNull() });
    if (!row) return undefined;
    const { id, name, person, role } = row;
    return { actor: { kind: 'token', id, name, ...(person !== null && { person }) }, role };
  }
}

function toToken({ id, name, person, role, created_at, revoked_at }: ApiTokenRow): Token {
  return {
    id,
    name,
    person: person ?? name,
    role,
    created_at: toTimestamp(created_at),
    revoked_at: toTimestamp(revoked_at),
  };
}
