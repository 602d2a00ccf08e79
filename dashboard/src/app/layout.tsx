import '@fontsource-variable/inter';
import '@mantine/core/styles.layer.css';
import '@mantine/charts/styles.layer.css';
import '@mantine/notifications/styles.layer.css';
import './global.css';
import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { BrowserOnly } from '@/shell/browser-only';

export const metadata: Metadata = {
  title: { default: 'Purser', template: '%s · Purser' },
  description: 'A self-hosted platform for finance agents.',
};

export const viewport: Viewport = { colorScheme: 'light dark' };

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" suppressHydrationWarning>
      <body>
        <BrowserOnly>{children}</BrowserOnly>
        <noscript>The dashboard needs JavaScript.</noscript>
      </body>
    </html>
  );
}
