import {
  type Role,
  ROLES,
  type Session,
  type SessionState,
  type SignInInput,
  type SignInLink,
} from '@purser/shared-types';
import { Nested, OneOf, Text, Time } from '../../platform/validation/index.js';

export class SignInInputDto implements SignInInput {
  @Text({ optional: true, description: 'Give this or `code`.' }) token?: string;
  @Text({ optional: true, description: 'From a sign-in link.' }) code?: string;
}

class SessionDto implements Session {
  @Text({ description: "The token's name." }) name!: string;
  @OneOf(ROLES) role!: Role;
  @Time() expires_at!: string;
}

export class SessionStateDto implements SessionState {
  @Nested(SessionDto, { nullable: true, description: 'Null for a browser that is not signed in.' })
  session!: Session | null;
}

export class SignInLinkDto implements SignInLink {
  @Text() code!: string;
  @Text({ description: "To put after the server's address.", example: '/#code=CODE' }) path!: string;
  @Time() expires_at!: string;
}
