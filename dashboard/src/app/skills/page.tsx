import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Skills' };

export { SkillsScreen as default } from '@/skills/skills-screen';
