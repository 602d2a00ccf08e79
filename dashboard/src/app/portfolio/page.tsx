import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Portfolio' };

export { PortfolioScreen as default } from '@/portfolio/portfolio-screen';
