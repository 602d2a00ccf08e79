export * from './run-context.js';
export * from './run-context.module.js';
