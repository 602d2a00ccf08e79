export { Inbox, type Notice } from './inbox.js';
export * from './notifications.module.js';
