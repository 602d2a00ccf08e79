export * from './ceiling.js';
export * from './freeze.js';
export * from './policy.module.js';
export * from './tool-guard.js';
