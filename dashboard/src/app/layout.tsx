import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import './styles.css';

export const metadata: Metadata = {
  title: 'Purser',
  description: 'A self-hosted platform for finance agents.',
};

export const viewport: Viewport = { colorScheme: 'light dark' };

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        <header>
          <p className="brand">Purser</p>
          <a href="/docs">API reference</a>
        </header>
        <main>{children}</main>
        <footer>Agents propose. A person confirms every fund move.</footer>
      </body>
    </html>
  );
}
