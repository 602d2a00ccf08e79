import { sourceCeiling } from '../../../safety/policy/index.js';
import { type Catalog, tierOf, toolOf } from '../step-needs.js';
import { error, type Finding, warning } from './finding.js';
import type { Draft } from './read-draft.js';

/** A tool above the triggers' ceiling could never run, and is refused. An agent runs on with fewer tools. */
export function checkTiers(
  { steps, triggers = [], allow_autonomous_fund_moves = false }: Draft,
  catalog: Catalog,
): Finding[] {
  const source = triggers.map(({ kind }) => kind).find((kind) => kind !== undefined && kind !== 'manual');
  if (source === undefined) return [];

  return steps.flatMap((step, index) => {
    const tier = tierOf(step, catalog);
    if (step.kind === 'agent_turn') {
      const agent = catalog.agents.find(({ id }) => id === step.agent_id);
      const ceiling = sourceCeiling(
        source,
        allow_autonomous_fund_moves && agent?.allow_autonomous_fund_moves === true,
      );
      const message = `This agent is tier ${tier}, and a "${source}" trigger runs it at ${ceiling}. It reaches 3 only if the workflow and the agent both set allow_autonomous_fund_moves.`;
      return tier > ceiling ? warning(`steps[${index}].agent_id`, 'tier_lowered', message) : [];
    }
    const ceiling = sourceCeiling(source, allow_autonomous_fund_moves);
    if (tier <= ceiling) return [];
    const remedy =
      tier === 4
        ? 'Tier 4 is for manual runs only.'
        : 'Set both allow_autonomous_fund_moves and confirm_autonomous_fund_moves to true.';
    const message = `The tool "${toolOf(step) ?? ''}" is tier ${tier}, and a "${source}" trigger allows ${ceiling}. ${remedy}`;
    return error(`steps[${index}].tool`, 'tier_exceeded', message);
  });
}
