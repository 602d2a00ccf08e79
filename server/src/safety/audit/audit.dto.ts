import type { Actor, AuditEntry, AuditVerification, JsonObject } from '@purser/shared-types';
import { ActorDto } from '../../platform/auth/index.js';
import { PageQuery } from '../../platform/http/index.js';
import { Flag, FreeObject, Nested, Text, Time, Whole } from '../../platform/validation/index.js';

export class AuditQuery extends PageQuery {
  @Text({ optional: true, maxLength: 200 }) run_id?: string;

  @Text({
    optional: true,
    description: 'The `next_cursor` of the page before, or any `seq` to start after.',
    format: { pattern: /^\d{1,15}$/, hint: 'Must be the `next_cursor` of the page before.' },
  })
  override cursor?: string;
}

export class AuditEntryDto implements AuditEntry {
  @Whole() seq!: number;
  @Time() at!: string;
  @Text({ example: 'fund_move.confirmed' }) action!: string;
  @Nested(ActorDto) actor!: Actor;
  @Text({ nullable: true }) run_id!: string | null;
  @Text({ nullable: true }) subject!: string | null;
  @FreeObject() details!: JsonObject;
  @Text() prev_hash!: string;
  @Text() hash!: string;
}

export class AuditVerificationDto implements AuditVerification {
  @Flag() ok!: boolean;
  @Whole() entries!: number;
  @Text({ description: "The newest entry's hash. Keep a copy elsewhere." }) head!: string;
  @Whole({ optional: true, description: 'The `seq` of the first entry that was changed or removed.' })
  first_broken?: number;
  @Text({ optional: true }) reason?: string;
}
