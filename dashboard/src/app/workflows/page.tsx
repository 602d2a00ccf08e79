import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Workflows' };

export { WorkflowsScreen as default } from '@/workflows/workflows-screen';
