export * from './proposal-store.js';
export * from './proposals.module.js';
