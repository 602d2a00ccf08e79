import { type CreatedToken, type Role, ROLES, type Token, type TokenInput } from '@purser/shared-types';
import { NAME, OneOf, Text, Time } from '../../platform/validation/index.js';

export class TokenInputDto implements TokenInput {
  @Text({ ...NAME, description: 'The audit log shows this name.' }) name!: string;

  @Text({
    ...NAME,
    optional: true,
    description: "Who holds it. One person's tokens count as one confirmation. The default is `name`.",
  })
  person?: string;

  @OneOf(ROLES) role!: Role;
}

export class TokenDto extends TokenInputDto implements Token {
  @Text() id!: string;
  @Text() declare person: string;
  @Time() created_at!: string;
  @Time({ nullable: true }) revoked_at!: string | null;
}

export class CreatedTokenDto extends TokenDto implements CreatedToken {
  @Text({ description: 'The secret. It is shown this once.' }) token!: string;
}
