export * from './download.js';
export * from './reply-cache.js';
export * from './throttle.js';
