export * from './purser-error.js';
