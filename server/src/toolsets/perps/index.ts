export * from './perps-tools.module.js';
