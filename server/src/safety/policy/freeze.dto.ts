import type { Actor, FreezeInput, FreezeState } from '@purser/shared-types';
import { ActorDto } from '../../platform/auth/index.js';
import { Flag, Nested, Text, Time } from '../../platform/validation/index.js';

export class FreezeInputDto implements FreezeInput {
  @Text({ optional: true, maxLength: 500 }) reason?: string;
}

export class FreezeStateDto implements FreezeState {
  @Flag() frozen!: boolean;
  @Text({ nullable: true }) reason!: string | null;
  @Nested(ActorDto, { nullable: true }) changed_by!: Actor | null;
  @Time({ nullable: true }) changed_at!: string | null;
}
