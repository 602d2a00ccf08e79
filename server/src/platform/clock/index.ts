export * from './clock.js';
export * from './clock.module.js';
export * from './deadline.js';
export * from './until-aborted.js';
