export { Inbox, INBOX_STREAM, type Notice } from './inbox.js';
export * from './notifications.module.js';
