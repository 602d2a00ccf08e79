import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Runs' };

export { RunsScreen as default } from '@/runs/runs-screen';
