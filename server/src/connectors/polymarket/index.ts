export type { Activity } from './activity.js';
export * from './polymarket.js';
export * from './polymarket.module.js';
