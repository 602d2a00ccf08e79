import { promisify } from 'node:util';
import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import { raw, type Request, type Response } from 'express';
import type { Observable } from 'rxjs';
import { messageOf, PurserError } from '../errors/index.js';
import { decodeText, MAX_JSON_BYTES, parseJson } from '../validation/index.js';

const readBytes = promisify(raw({ limit: MAX_JSON_BYTES, type: () => true }));

/** Interceptors run after guards, so no body is read for a caller who has not signed in. */
@Injectable()
export class JsonBodyInterceptor implements NestInterceptor {
  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const http = context.switchToHttp();
    const request = http.getRequest<Request>();
    await readBytes(request, http.getResponse<Response>()).catch(refuseBody);

    const bytes = request.body as Buffer | undefined;
    if (bytes?.length && !request.is(['json', '+json'])) {
      const message = 'Send the body as JSON, with the header "Content-Type: application/json".';
      throw new PurserError('unsupported_type', 'unsupported_media_type', message);
    }
    request.body = bytes?.length ? parseJson(decodeText(bytes)) : {};
    return next.handle();
  }
}

function refuseBody(error: { status?: number }): never {
  throw error.status === 413
    ? new PurserError('too_large', 'body_too_large', 'The body is over the limit of 1 MB.')
    : new PurserError('invalid', 'unreadable_body', `The body could not be read: ${messageOf(error)}.`);
}
