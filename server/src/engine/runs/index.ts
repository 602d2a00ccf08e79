export * from './run-starter.js';
export * from './runs.module.js';
