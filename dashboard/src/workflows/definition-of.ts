import type { Workflow, WorkflowDefinition } from '@purser/shared-types';

/** As it is exported, and from the same reply as its version number. */
export function definitionOf(workflow: Workflow): WorkflowDefinition {
  const { id, name, description, triggers, steps, notifications, allow_autonomous_fund_moves } = workflow;
  return { id, name, description, triggers, steps, notifications, allow_autonomous_fund_moves };
}
