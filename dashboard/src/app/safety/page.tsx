import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Safety' };

export { SafetyScreen as default } from '@/safety/safety-screen';
