import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Agent' };

export { AgentScreen as default } from '@/agents/detail/agent-screen';
