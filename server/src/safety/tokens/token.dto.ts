import { type CreatedToken, type Role, ROLES, type Token, type TokenInput } from '@purser/shared-types';
import { OneOf, Text, Time } from '../../platform/validation/index.js';

export class TokenInputDto implements TokenInput {
  @Text({
    maxLength: 100,
    description: 'Who holds it. The audit log shows this name.',
    check: (name) =>
      name === name.trim() && !/\p{C}/u.test(name)
        ? undefined
        : 'Must be one line, with no spaces around it.',
  })
  name!: string;

  @OneOf(ROLES) role!: Role;
}

export class TokenDto extends TokenInputDto implements Token {
  @Text() id!: string;
  @Time() created_at!: string;
  @Time({ nullable: true }) revoked_at!: string | null;
}

export class CreatedTokenDto extends TokenDto implements CreatedToken {
  @Text({ description: 'The secret. It is shown this once.' }) token!: string;
}
