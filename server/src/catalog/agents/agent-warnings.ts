import { Injectable } from '@nestjs/common';
import { type AgentDefinition, CHAT_TOOL_SET, type FieldMessage } from '@purser/shared-types';
import { whyAboveTier } from '../../safety/policy/index.js';
import { globFault, inPool, SkillRegistry } from '../skills/index.js';
import { ToolRegistry, whyChatOnly } from '../tools/index.js';

/** What will not work as written. None of it stops a save, since the catalog can change. */
@Injectable()
export class AgentWarnings {
  constructor(
    private readonly tools: ToolRegistry,
    private readonly skills: SkillRegistry,
  ) {}

  of(agent: AgentDefinition): FieldMessage[] {
    return [
      ...each('skill_ids', agent.skill_ids, (id) =>
        this.skills.get(id) ? [] : [this.skills.whyUnavailable(id)],
      ),
      ...each('tool_names', agent.tool_names, (name) => this.ofTool(name, agent)),
      ...each('tool_sets', agent.tool_sets, (set) => {
        const names = this.tools.namesInSet(set);
        return names.length === 0
          ? [this.tools.whyUnknownSet(set)]
          : names.flatMap((name) => this.ofTool(name, agent));
      }),
      ...each('discovery_skill_pool', agent.discovery_skill_pool, (glob) =>
        this.skills.list().some(({ id }) => inPool(id, [glob]))
          ? []
          : [globFault(glob) ?? `No skill matches "${glob}".`],
      ),
    ];
  }

  private ofTool(name: string, { risk_tier_max }: AgentDefinition): string[] {
    const tool = this.tools.describe(name);
    if (!tool) return [this.tools.whyUnavailable(name)];
    if (tool.set === CHAT_TOOL_SET) return [whyChatOnly(name)];
    return tool.tier > risk_tier_max ? [whyAboveTier(name, tool.tier, risk_tier_max)] : [];
  }
}

function each<Item>(field: string, items: Item[], messagesOf: (item: Item) => string[]): FieldMessage[] {
  return items.flatMap((item, index) =>
    messagesOf(item).map((message) => ({ path: `${field}[${index}]`, message })),
  );
}
