import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Workflow' };

export { WorkflowScreen as default } from '@/workflows/workflow-screen';
