export { EventBus } from './event-bus.js';
export * from './triggers.module.js';
export * from './watcher.js';
export * from './watcher-registry.module.js';
