export { AgentDefinitionDto, AgentSnapshotDto } from './agent.dto.js';
export * from './agents.js';
export * from './agents.module.js';
export { DEFAULT_LIMITS } from './definition.js';
