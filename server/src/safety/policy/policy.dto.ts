import {
  type Actor,
  type AddressBookEntry,
  type AddressInput,
  CAPPED_KINDS,
  type DefinitionCaps,
  type SafetyPolicy,
} from '@purser/shared-types';
import { ActorDto } from '../../platform/auth/index.js';
import {
  Amount,
  Flag,
  NAME,
  Nested,
  NestedList,
  OneOf,
  Text,
  Time,
  Whole,
} from '../../platform/validation/index.js';

const optional = true;
const nullable = true;
const limit = { optional, nullable, keepsNull: true };

class DefinitionCapsDto implements Partial<DefinitionCaps> {
  @OneOf(CAPPED_KINDS) kind!: DefinitionCaps['kind'];

  @Text({
    maxLength: 64,
    description: 'Chat is the agent `__chat__`.',
    format: { pattern: /^[a-z0-9._-]+$/, hint: 'Must be the id of an agent or a workflow, in lower case.' },
  })
  id!: string;

  @Amount(limit) max_move_usd?: string | null;
  @Amount(limit) max_daily_usd?: string | null;
}

/** A field that is left out keeps its value. Null lifts a limit. */
export class PolicyInputDto {
  @Amount(limit) max_move_usd?: string | null;
  @Amount(limit) max_daily_usd?: string | null;
  @Amount(limit) live_max_move_usd?: string | null;
  @Amount(limit) live_max_daily_usd?: string | null;
  @NestedList(DefinitionCapsDto, { optional, description: 'Replaces the list.' })
  definition_caps?: DefinitionCapsDto[];
  @Whole({ ...limit, max: 10_000 }) max_slippage_bps?: number | null;
  @Whole({ ...limit, min: 1, max: 100 }) max_leverage?: number | null;
  @Whole({ ...limit, min: 1, max: 100 }) live_max_leverage?: number | null;
  @Amount(limit) approvals_above_usd?: string | null;
  @Whole({ optional, min: 1, max: 10 }) approvals_required?: number;
  @Flag({ optional }) approvals_exclude_starter?: boolean;
}

export class SafetyPolicyDto implements SafetyPolicy {
  @Amount({ nullable }) max_move_usd!: string | null;
  @Amount({ nullable, description: 'Over the last 24 hours. Paper and live accounts are counted apart.' })
  max_daily_usd!: string | null;
  @Amount({ nullable }) live_max_move_usd!: string | null;
  @Amount({ nullable }) live_max_daily_usd!: string | null;
  @NestedList(DefinitionCapsDto) definition_caps!: DefinitionCaps[];
  @Whole({ nullable }) max_slippage_bps!: number | null;
  @Whole({ nullable }) max_leverage!: number | null;
  @Whole({ nullable }) live_max_leverage!: number | null;
  @Amount({ nullable, description: 'Above this value the next two apply.' }) approvals_above_usd!:
    string | null;
  @Whole({ description: 'How many different people confirm.' }) approvals_required!: number;
  @Flag({ description: 'Whoever started the run is not one of them.' }) approvals_exclude_starter!: boolean;
}

export class AddressInputDto implements AddressInput {
  // A label that looked like an address could send funds meant for one entry to another.
  @Text({ ...NAME, format: { pattern: /^(?!0[xX])/, hint: 'Must be a name, and not start with 0x.' } })
  label!: string;

  @Text({
    maxLength: 50,
    description: "An account's `chain` in `/v1/status`.",
    format: { pattern: /^[A-Za-z0-9][A-Za-z0-9-]*$/, hint: 'Must be the name of a chain, such as "base".' },
  })
  chain!: string;

  @Text({ maxLength: 100 }) address!: string;
}

export class AddressBookEntryDto extends AddressInputDto implements AddressBookEntry {
  @Text() id!: string;
  @Nested(ActorDto) created_by!: Actor;
  @Time() created_at!: string;
}
