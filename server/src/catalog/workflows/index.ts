export type { Scope } from './expressions/expression.js';
export { render, renderText } from './expressions/template.js';
export { follow } from './graph.js';
export { compileCondition } from './references.js';
export { GOAL_TIER, toolOfChannel } from './step-needs.js';
export { WorkflowValidator } from './validation/workflow-validator.js';
export * from './workflows.js';
export * from './workflows.module.js';
