export * from './watchers.module.js';
