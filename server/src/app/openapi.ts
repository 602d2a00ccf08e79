import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { VERSION } from '../platform/config/index.js';

const DESCRIPTION =
  'Save finance agents, run them, and decide the fund moves that they propose. Amounts are decimal strings. ' +
  'Errors are `application/problem+json` with a stable `code`. `x-required-role` on a route is the lowest role that may use it.';

/** Serves `/openapi.json`, and its browser at `/docs`. */
export function serveOpenApi(app: INestApplication): void {
  const base = new DocumentBuilder()
    .setTitle('Purser')
    .setDescription(DESCRIPTION)
    .setVersion(VERSION)
    .setLicense('MIT', 'https://opensource.org/license/mit')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'token' })
    .build();
  const describe = (): OpenAPIObject =>
    SwaggerModule.createDocument(app, base, { operationIdFactory: (_controller, method) => method });
  SwaggerModule.setup('docs', app, describe, {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Purser API',
    // By default the page would send our description to an outside validator.
    swaggerOptions: { validatorUrl: null },
  });
}
