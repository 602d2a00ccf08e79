import { z } from 'zod';
import type { Agents } from '../../catalog/agents/index.js';
import { defineTool, type Tool } from '../../catalog/tools/index.js';

const PAGE_SIZE = 50;

export function listAgentsTool(agents: Agents): Tool {
  return defineTool({
    name: 'list_agents',
    tier: 1,
    description: 'Lists the saved agents.',
    parameters: z.strictObject({
      cursor: z.string().max(200).optional().describe('The next_cursor of the page before.'),
    }),
    async run({ cursor }) {
      const { items, next_cursor } = await agents.list({ archived: false, limit: PAGE_SIZE, cursor });
      const listed = items.map(({ id, name, description, risk_tier_max, triggers }) => ({
        id,
        name,
        description: description?.slice(0, 200) ?? null,
        risk_tier_max,
        triggers,
      }));
      return { agents: listed, next_cursor };
    },
  });
}
