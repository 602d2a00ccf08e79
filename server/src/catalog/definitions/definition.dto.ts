import { NOTIFICATION_LEVELS, type NotificationLevel } from '@purser/shared-types';
import { PageQuery } from '../../platform/http/index.js';
import { AnyJson, Flag, OneOf, Text } from '../../platform/validation/index.js';
import { ID_FIELD } from './definition-id.js';

const optional = true;

export const IGNORED = {
  optional,
  ignored: true,
  description: 'Ignored, so that a reply can be sent back as it is.',
};

export class DefinitionQuery extends PageQuery {
  @Flag({ optional, description: 'List the archived ones instead.' }) archived: boolean = false;
}

/** The fields that agents and workflows have in common, as a person writes them. */
export class DefinitionInputDto {
  @Text(ID_FIELD) id?: string;
  @Text({ maxLength: 200 }) name!: string;
  @Text({ optional, nullable: true, allowBlank: true, maxLength: 5000 }) description?: string | null;

  @Flag({
    optional,
    description: 'Lets unattended runs propose spot trades. A person still confirms each one.',
  })
  allow_autonomous_fund_moves?: boolean;

  @Flag({ optional, description: 'Must accompany `allow_autonomous_fund_moves: true`. It is never stored.' })
  confirm_autonomous_fund_moves?: boolean;

  @OneOf(NOTIFICATION_LEVELS, { optional }) notifications?: NotificationLevel;

  @AnyJson(IGNORED) version?: unknown;
  @AnyJson(IGNORED) archived_at?: unknown;
  @AnyJson(IGNORED) created_at?: unknown;
  @AnyJson(IGNORED) updated_at?: unknown;
  @AnyJson(IGNORED) warnings?: unknown;
}
