import { applyDecorators, createParamDecorator, type ExecutionContext, SetMetadata } from '@nestjs/common';
import { ApiBearerAuth, ApiExtension } from '@nestjs/swagger';
import type { Role } from '@purser/shared-types';
import type { Response } from 'express';
import type { Caller } from './caller.js';

export const ACCESS = Symbol('access');
export type Access = Role | 'public';
/** `revoked` aborts when the caller's token is revoked, or its session ends, while the response is open. */
export type SignedInResponse = Response<
  unknown,
  { caller: Caller; bySession: boolean; revoked: AbortSignal }
>;

/** The lowest role that may use a route. */
export function RequireRole(role: Role): MethodDecorator {
  return applyDecorators(SetMetadata(ACCESS, role), ApiBearerAuth(), ApiExtension('x-required-role', role));
}

export function Public(): MethodDecorator {
  return SetMetadata(ACCESS, 'public');
}

export const SignedIn = createParamDecorator(
  (_data: unknown, context: ExecutionContext): Caller =>
    context.switchToHttp().getResponse<SignedInResponse>().locals.caller,
);
