import { z } from 'zod';
import { canonicalSkillId, type SkillRegistry } from '../../catalog/skills/index.js';
import { defineTool, type Tool } from '../../catalog/tools/index.js';
import { PurserError } from '../../platform/errors/index.js';
import type { RunContext } from '../../platform/run-context/index.js';
import type { AgentTurns } from './agent-turns.js';
import { ACTIVATE_SKILLS, READ_SKILL_REFERENCE } from './toolbox.js';

const skillId = z.string().min(1).max(200);

export function activateSkillsTool(context: RunContext, turns: AgentTurns): Tool {
  return defineTool({
    name: ACTIVATE_SKILLS,
    tier: 1,
    description:
      'Adds skills, by id. Their instructions and tools are there from your next turn. Two to four are usually enough.',
    parameters: z.strictObject({ skill_ids: z.array(skillId).min(1).max(8) }),
    run: ({ skill_ids }) => {
      const { runId, stepId, ceiling } = context.required;
      return turns.activate({ run_id: runId, step_id: stepId }, skill_ids, ceiling);
    },
  });
}

export function readSkillReferenceTool(context: RunContext, turns: AgentTurns, skills: SkillRegistry): Tool {
  return defineTool({
    name: READ_SKILL_REFERENCE,
    tier: 1,
    description: 'Reads one of the reference files that an active skill lists.',
    parameters: z.strictObject({
      skill_id: skillId,
      name: z.string().min(1).max(200).describe("The file's name."),
    }),
    run: async ({ skill_id, name }) => {
      const { runId, stepId } = context.required;
      const { active_skills } = await turns.get({ run_id: runId, step_id: stepId });
      if (!active_skills.includes(canonicalSkillId(skill_id))) {
        throw new PurserError('invalid', 'skill_not_active', `The skill "${skill_id}" is not active.`);
      }
      return { skill_id, name, text: await skills.readReference(skill_id, name) };
    },
  });
}
