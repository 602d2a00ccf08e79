export * from './database.js';
export * from './database.module.js';
export type { Transaction } from './transaction.js';
