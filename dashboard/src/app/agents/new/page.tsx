import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'New agent' };

export { NewAgentScreen as default } from '@/agents/wizard/new-agent-screen';
