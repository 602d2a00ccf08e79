export type * from './step-context.js';
export { keyOf, type StepKey, type ToolCallRow } from './tool-call.entity.js';
export * from './tool-caller.js';
export * from './tool-calls.js';
export * from './tool-calls.module.js';
