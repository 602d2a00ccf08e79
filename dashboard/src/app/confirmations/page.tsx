import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Confirmations' };

export { ConfirmationsScreen as default } from '@/confirmations/confirmations-screen';
