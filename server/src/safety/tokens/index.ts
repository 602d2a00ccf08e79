export * from './tokens.module.js';
