export * from './watcher.js';
export * from './watcher-registry.module.js';
