export * from './tool.js';
export * from './tool-registry.js';
export * from './tools.module.js';
