import type { Actor, AuditEntry, AuditVerification, JsonObject } from '@purser/shared-types';
import { ActorDto } from '../../platform/auth/index.js';
import { DEFAULT_PAGE_SIZE, PageLimit } from '../../platform/http/index.js';
import {
  Flag,
  FreeObject,
  Moment,
  Nested,
  OneOf,
  Text,
  Time,
  Whole,
} from '../../platform/validation/index.js';

const optional = true;
const text = { optional, maxLength: 200 };

export class AuditFilter {
  @OneOf(['asc', 'desc'], { optional, description: 'The default is `asc`: oldest first.' })
  order?: 'asc' | 'desc';

  @Text({ ...text, description: 'An action, such as `fund_move.confirmed`, or a kind, such as `fund_move`.' })
  action?: string;

  @Text({ ...text, description: "The actor's name." }) actor?: string;
  @Text(text) subject?: string;
  @Text(text) run_id?: string;
  @Moment({ optional, description: 'At or after this time.' }) from?: string;
  @Moment({ optional, description: 'At or before this time.' }) to?: string;
}

export class AuditQuery extends AuditFilter {
  @PageLimit() limit: number = DEFAULT_PAGE_SIZE;

  @Text({
    optional,
    description: 'The `next_cursor` of the page before, or any `seq` to start after.',
    format: { pattern: /^\d{1,15}$/, hint: 'Must be the `next_cursor` of the page before.' },
  })
  cursor?: string;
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
  @Whole({ optional, description: 'The `seq` of the first entry that was changed or removed.' })
  first_broken?: number;
  @Text({ optional }) reason?: string;
}
