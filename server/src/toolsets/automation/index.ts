export * from './automation-tools.module.js';
