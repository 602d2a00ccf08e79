// What agents and workflows have in common.
export { idFromName, numbered } from './definition-id.js';
export * from './definition.dto.js';
export * from './trigger.dto.js';
export * from './version-tags.js';
export * from './watcher.dto.js';
export * from './write-rules.js';
