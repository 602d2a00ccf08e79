import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Home · Purser' };

export { HomeScreen as default } from '@/home/home-screen';
