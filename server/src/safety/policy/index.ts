export * from './address-book.js';
export * from './ceiling.js';
export * from './freeze.js';
export * from './limits.js';
export * from './policy.js';
export * from './policy.module.js';
export * from './tool-guard.js';
