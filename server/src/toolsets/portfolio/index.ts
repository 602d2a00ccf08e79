export * from './portfolio-tools.module.js';
