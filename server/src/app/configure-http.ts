import { fileURLToPath } from 'node:url';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { NextFunction, Request, Response } from 'express';
import helmet from 'helmet';
import { Settings } from '../platform/config/index.js';
import { Logger } from '../platform/logging/index.js';
import { serveOpenApi } from './openapi.js';

const DASHBOARD = fileURLToPath(new URL('../../../dashboard/out', import.meta.url));

export function configureHttp(app: NestExpressApplication): void {
  const logger = app.get(Logger);
  app.set('trust proxy', app.get(Settings).trustedProxies);
  app.set('etag', false);
  app.use(
    helmet({
      // Purser speaks plain HTTP. Whether to insist on TLS is for the proxy in front of it to say.
      strictTransportSecurity: false,
      contentSecurityPolicy: {
        // A static Next.js export starts itself with inline scripts.
        directives: {
          scriptSrc: ["'self'", "'unsafe-inline'"],
          frameAncestors: ["'none'"],
          upgradeInsecureRequests: null,
        },
      },
    }),
  );
  app.use('/v1', ({ method, baseUrl, path }: Request, response: Response, next: NextFunction) => {
    response.set('Cache-Control', 'no-store');
    response.once('close', () =>
      logger.debug('A request ended', { method, path: baseUrl + path, status: response.statusCode }),
    );
    next();
  });
  app.useStaticAssets(DASHBOARD, { extensions: ['html'] });
  serveOpenApi(app);
}
