import type { WorkflowDefinition, WorkflowStep } from '@purser/shared-types';
import { stableStringify } from '../../platform/validation/index.js';
import { branchesOf, follow, reachable } from './graph.js';
import { readingsOf } from './references.js';
import { type Catalog, tierOf } from './step-needs.js';

/** Whether `next` could propose a fund move that `current` would not, or would propose otherwise. */
export function addsOrAltersFundMove(
  current: WorkflowDefinition,
  next: WorkflowDefinition,
  catalog: Catalog,
): boolean {
  const optsIn = next.allow_autonomous_fund_moves && !current.allow_autonomous_fund_moves;
  const known = new Set(optsIn ? [] : fundMoves(current.steps, catalog));
  return fundMoves(next.steps, catalog).some((move) => !known.has(move));
}

/** Each step that can move funds, with the conditions that lead to it and the steps whose output any of those reads. */
function fundMoves(steps: WorkflowStep[], catalog: Catalog): string[] {
  const live = [...reachable(steps, steps[0])];
  const conditions = live
    .filter(({ kind }) => kind === 'condition')
    .map((step) => ({
      step,
      ahead: branchesOf(step).map((branch) => reachable(steps, follow(steps, step, branch))),
    }));
  const reads = new Map(live.map((step) => [step, readingsOf(step).flatMap(({ paths }) => paths)]));

  return live
    .filter((step) => tierOf(step, catalog) >= 3)
    .map((move) => {
      const guards = conditions.filter(({ ahead }) => ahead.some((branch) => branch.has(move)));
      const involved = new Set([move, ...guards.map(({ step }) => step)]);
      for (const step of involved) {
        const named = (reads.get(step) ?? []).flatMap(([root, id]) => (root === 'steps' ? [id] : []));
        for (const source of live.filter(({ id }) => named.includes(id))) involved.add(source);
      }
      const routes = guards.map(({ ahead }) => ahead.map((branch) => branch.has(move)));
      return stableStringify([
        [...involved].map((step) => ({ ...step, next: null, then: null, else: null })),
        routes,
      ]);
    });
}
