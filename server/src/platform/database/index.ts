export * from './database.js';
export * from './database.module.js';
export { lockFolder } from './folder-lock.js';
export type { Transaction } from './transaction.js';
