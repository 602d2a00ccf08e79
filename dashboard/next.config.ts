import type { NextConfig } from 'next';
import { PHASE_DEVELOPMENT_SERVER } from 'next/constants.js';

const SERVER_PATHS = ['/v1/:path*', '/auth/:path*', '/docs/:path*', '/openapi.json'];

export default function config(phase: string): NextConfig {
  if (phase === PHASE_DEVELOPMENT_SERVER) {
    const server = process.env.PURSER_URL ?? 'http://127.0.0.1:8080';
    return {
      rewrites: () => SERVER_PATHS.map((source) => ({ source, destination: server + source })),
      // Compression would hold back the stream of changes.
      compress: false,
      // Next would otherwise write an instruction file into the checkout.
      agentRules: false,
    };
  }
  return {
    output: 'export',
    // The `typecheck` target does this. Leaving it out here shortens the first `npm start`.
    typescript: { ignoreBuildErrors: true },
  };
}
