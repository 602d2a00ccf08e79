import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Chat' };

export { ChatScreen as default } from '@/chat/chat-screen';
