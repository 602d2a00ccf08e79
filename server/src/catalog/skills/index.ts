export * from './in-pool.js';
export * from './route-skills.js';
export { canonicalSkillId, rendered, type Skill, type SkillRouting } from './skill.js';
export * from './skill-registry.js';
export * from './skills.module.js';
