export * from './spot-tools.module.js';
