export * from './market-data-tools.module.js';
