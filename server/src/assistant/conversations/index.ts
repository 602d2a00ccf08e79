export type { ChatSessionRow, ChatTurnRow } from './conversation.entities.js';
export * from './conversations.js';
export * from './conversations.module.js';
export * from './local-time.js';
