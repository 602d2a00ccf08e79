import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Audit' };

export { AuditScreen as default } from '@/audit/audit-screen';
