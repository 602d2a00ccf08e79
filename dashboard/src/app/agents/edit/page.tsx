import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Edit agent' };

export { EditAgentScreen as default } from '@/agents/wizard/edit-agent-screen';
