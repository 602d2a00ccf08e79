export * from './research-tools.module.js';
