export * from './transfers-tools.module.js';
