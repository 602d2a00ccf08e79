'use client';

import dynamic from 'next/dynamic';

/** Nothing is prerendered: every page needs a session, and prerendered styles would carry no nonce. */
export const BrowserOnly = dynamic(async () => (await import('./providers')).Providers, { ssr: false });
