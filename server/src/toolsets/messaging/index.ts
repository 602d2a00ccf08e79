export * from './messaging-tools.module.js';
