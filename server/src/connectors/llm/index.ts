export * from './llm.module.js';
export * from './model.js';
export { withHistory } from './history.js';
export { toBlock } from './blocks.js';
