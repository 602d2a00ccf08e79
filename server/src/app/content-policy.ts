import type { Response } from 'express';

interface InlineSources {
  script?: string;
  style?: string;
}

/** Nothing from another host, and nothing inline but what `inline` allows. */
export function setContentPolicy(response: Response, inline: InlineSources = {}): void {
  const directives = [
    "default-src 'self'",
    `script-src 'self' ${inline.script ?? ''}`,
    `style-src 'self' ${inline.style ?? ''}`,
    "img-src 'self' data:",
    "font-src 'self'",
    "connect-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ];
  response.set('Content-Security-Policy', directives.map((directive) => directive.trim()).join('; '));
}
