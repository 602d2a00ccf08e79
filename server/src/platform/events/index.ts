export * from './event-streams.js';
export * from './events.module.js';
export * from './sse.js';
