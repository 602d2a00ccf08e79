import type { NextConfig } from 'next';

const config: NextConfig = {
  output: 'export',
  // The `typecheck` target does this. Leaving it out here shortens the first `npm start`.
  typescript: { ignoreBuildErrors: true },
};

export default config;
