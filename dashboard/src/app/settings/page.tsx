import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Settings' };

export { SettingsScreen as default } from '@/settings/settings-screen';
