export * from './event-streams.js';
export * from './events.module.js';
export * from './run-events.js';
export * from './sse.js';
