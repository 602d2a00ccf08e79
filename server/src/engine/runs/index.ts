export * from './run-starter.js';
export type { RunRow } from './run.entities.js';
export { Runs } from './runs.js';
export * from './runs.module.js';
