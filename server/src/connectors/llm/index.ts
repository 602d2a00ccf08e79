export * from './llm.module.js';
export * from './model.js';
