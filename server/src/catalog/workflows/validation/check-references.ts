import { after, reachable } from '../graph.js';
import { readingsOf } from '../references.js';
import type { DraftStep } from '../step-needs.js';
import { noSuchStep } from './check-links.js';
import { error, type Finding, warning } from './finding.js';

interface Order {
  /** The steps that could run after this one. */
  later: Set<DraftStep>;
  /** The steps that a run could come to without passing this one. */
  without: Set<DraftStep>;
}

export function checkReferences(steps: DraftStep[]): Finding[] {
  const orders = new Map<DraftStep, Order>();
  const orderOf = (step: DraftStep): Order => {
    const order = orders.get(step) ?? {
      later: after(steps, step),
      without: reachable(steps, steps[0], step),
    };
    orders.set(step, order);
    return order;
  };

  return steps.flatMap((step, index) =>
    readingsOf(step).flatMap(({ field, paths, fault }) => {
      const path = `steps[${index}].${field}`;
      if (fault !== undefined)
        return error(path, field === 'if' ? 'invalid_condition' : 'invalid_template', fault);
      const named = new Map(
        paths.filter(([root]) => root === 'steps').map((read) => [read.slice(0, 3).join('.'), read]),
      );
      return [...named.values()].flatMap(([, id, part]) => {
        if (id === undefined)
          return error(path, 'invalid_reference', 'Name one step, as in steps.ID.output.');
        const source = steps.find((other) => other.id === id);
        if (!source) return error(path, 'unknown_reference', noSuchStep(id, steps));
        if ((part ?? 'output') !== 'output')
          return error(path, 'invalid_reference', `Read steps.${id}.output instead.`);
        const { later, without } = orderOf(source);
        if (!later.has(step))
          return error(path, 'step_not_run', `The step "${id}" cannot have run before this one.`);
        const message = `A run can come here without passing "${id}", and would then fail. Test has(steps.${id}) first.`;
        return without.has(step) ? warning(path, 'step_may_not_run', message) : [];
      });
    }),
  );
}
