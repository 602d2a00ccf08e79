import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'New workflow' };

export { NewWorkflowScreen as default } from '@/workflows/new-workflow-screen';
