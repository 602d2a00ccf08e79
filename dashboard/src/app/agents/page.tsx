import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Agents' };

export { AgentsScreen as default } from '@/agents/list/agents-screen';
